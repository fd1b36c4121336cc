// A whole lesson. The teacher and Lucía have browsers, and all 30 pupils come from one address.

import { readFileSync } from "node:fs";
import { times } from "@going-once/rules";
import { looseTilesOf } from "@going-once/rules/letter-auction";
import { paddleHolder } from "@going-once/rules/room";
import { expect } from "playwright/test";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { lotUp } from "../letter-auction/testing/lots.ts";
import { wordField } from "../letter-auction/testing/words.ts";
import { button, choose, closeSheet, region, sheet } from "../testing/browser/controls.ts";
import { LAPTOP, newDevice } from "../testing/browser/devices.ts";
import { joinHeadless, sendMove } from "../testing/browser/headless-players.ts";
import { expectInRoom, join } from "../testing/browser/joining.ts";
import { nextGame, start } from "../testing/browser/lobby.ts";
import { finalTally, openSheet } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";
import { errorsOf } from "../testing/servers/program.ts";

const LESSON =
  "año niño piña sueño árbol casa perro gato mesa silla libro agua leche queso sol luna rojo azul verde mano".split(
    " ",
  );

/** Opens a Spanish class with this week's words and ten minutes, from the home page. */
async function openClass(teacher, site) {
  await teacher.goto(site);
  await button(teacher, "Teach a class").click();
  await teacher.getByLabel("What your pupils call you").fill("Sra. Muñoz");
  await button(teacher, "Open the class").click();
  await expectInRoom(teacher);
  await choose(teacher, "Language of the words", "Español");
  await button(teacher, "Add a list").click();
  await teacher.getByLabel("Paste your words").fill(LESSON.join("\n"));
  await button(teacher, "Preview").click();
  await button(teacher, "Use 20 words").click();
  await teacher.getByRole("switch", { name: "End on time" }).check();
  await teacher.getByRole("spinbutton", { name: /minutes/i }).fill("10");
  return teacher.url();
}

const seenBy = (pupil) => pupil.snapshot.seen;
const nameOf = (pupil) => seenBy(pupil).roster.people.find(({ id }) => id === seenBy(pupil).you).name;

/** A two-letter word that this pupil's team has the loose tiles for, if there is one. */
async function shortWord(pupil) {
  const { words } = unwrap(await pupil.ask({ type: "two-letter-words" }));
  const loose = looseTilesOf(seenBy(pupil).table, seenBy(pupil).hand);
  return words.find(([a, b]) => a !== b && loose.includes(a) && loose.includes(b));
}

test("a Spanish class of 30 plays to the teacher's report, through a reload and a killed server", async ({
  browser,
  frozenServer: server,
}) => {
  const teacher = await newDevice(browser, LAPTOP);
  const link = await openClass(teacher, server.url);
  const lucia = await join(browser, link, "Lucía");
  const pupils = [];
  for (const name of ["=Íñigo", ...times(27, (number) => `Alumno ${number + 3}`)])
    pupils.push(await joinHeadless(link, name));
  const seen = () => seenBy(pupils[0]);
  const pupil = (id) => pupils.find((each) => seenBy(each).you === id);
  const luciasId = seen().roster.people.find(({ name }) => name === "Lucía").id;
  const luciasTeam = () => seen().room.match.seats.find(({ people }) => people.includes(luciasId));
  const untilAllAreOnline = () =>
    expect
      .poll(
        () =>
          pupils.every(({ snapshot }) => snapshot.status === "online") &&
          seen().roster.people.every(({ online }) => online),
      )
      .toBe(true);

  await expect(teacher.getByText("29 pupils have joined")).toBeVisible();
  await button(teacher, "Make teams").click();
  await expect(region(lucia, "Your team")).toContainText("Sit together.");
  await expect(nextGame(teacher)).toContainText("10 teams");
  await start(teacher);

  pupils.push(await joinHeadless(link, "Tardón"));
  await expect
    .poll(() => seen().room.match.seats.map(({ people }) => people.length))
    .toEqual(times(10, () => 3));
  const commissions = new Set(
    pupils.flatMap((each) => seenBy(each).hand.commissions.map(({ word }) => word)),
  );
  const spelled = LESSON.map((word) => word.toUpperCase().replace("Á", "A"));
  expect(spelled).toEqual(expect.arrayContaining([...commissions]));

  /** One team bids, and the rest pass, each by whoever holds its paddle. Lucía always passes. */
  async function sell(lot) {
    const { seats } = seen().room.match;
    const holders = seats.map(({ people }) => {
      const team = people.map((id) => seen().roster.people.find((person) => person.id === id));
      return paddleHolder(team, lot - 1);
    });
    const moves = holders.map(async (id, seat) => {
      const move = seat === lot % seats.length ? { type: "bid", lot, amount: 3 } : { type: "pass", lot };
      if (id !== luciasId) return sendMove(pupil(id), move);
      await lotUp(lucia, lot);
      await button(lucia, "Pass").click();
    });
    await Promise.all(moves);
    await expect.poll(() => seen().table.sales.length).toBe(lot);
  }

  let hasSuggested = false;
  for (let lot = 1; seen().table.unsold !== ""; lot++) {
    await button(teacher, `Turn up lot ${lot}`).click();
    await expect.poll(() => seen().table.phase.id).toBe(lot);
    const holder = luciasTeam().people[(lot - 1) % 3];
    if (!hasSuggested && holder !== luciasId) {
      hasSuggested = true;
      await button(lucia, "Pass?").click();
      await expect
        .poll(() => pupil(holder).snapshot.suggestions)
        .toEqual([{ by: luciasId, move: { type: "pass", lot } }]);
      await lucia.reload();
      await expect(region(lucia, "Your team")).toContainText("You Pass?");
      await untilAllAreOnline();
    }
    if (lot === 4) {
      await openSheet(lucia, "People");
      await button(teacher, "Pause every screen").click();
      await expect(region(lucia, "Paused")).toBeVisible();
      await expect(sheet(lucia, "People")).toBeHidden();
      await button(teacher, "Resume").click();
    }
    await sell(lot);
  }
  await button(teacher, "On to the words").click();
  await expect.poll(() => pupils.every((each) => seenBy(each).table.phase.name === "words")).toBe(true);

  const entered = [];
  const mate = pupil(luciasTeam().people.find((id) => id !== luciasId));
  for (const word of seenBy(mate).hand.words) await sendMove(mate, { type: "break", word });
  const luciasWord = await shortWord(mate);
  await wordField(lucia).fill(luciasWord.toLowerCase());
  await wordField(lucia).press("Enter");
  await expect.poll(() => seenBy(mate).hand.words).toContain(luciasWord);
  entered.push([luciasTeam().name, "Lucía", luciasWord]);
  const junk = looseTilesOf(seenBy(mate).table, seenBy(mate).hand).slice(-5);
  const attempt = await mate.send({ type: "move", match: 1, move: { type: "word", word: junk } });
  expect(attempt.code).toBe("not-in-dictionary");

  await server.kill("SIGKILL");
  await expect.poll(() => pupils.some(({ snapshot }) => snapshot.status === "online")).toBe(false);
  await server.start();
  await untilAllAreOnline();
  await expect(button(lucia, `Break ${luciasWord}`)).toBeVisible();

  const { seats } = seen().room.match;
  for (const { name, people } of seats.filter((seat) => seat !== luciasTeam())) {
    const last = pupil(people.at(-1));
    const word = await shortWord(last);
    if (word) await sendMove(last, { type: "word", word });
    if (word) entered.push([name, nameOf(last), word]);
    await sendMove(pupil(people[0]), { type: "done", done: true });
  }
  expect(entered.length).toBeGreaterThan(5);
  await sendMove(mate, { type: "done", done: true });
  await finalTally(teacher);
  const { tally } = seen().room.match;
  await button(teacher, "Back to lobby").click();

  await button(teacher, "Teacher’s report").click();
  const report = sheet(teacher, "Teacher’s report");
  await expect(report.getByRole("row", { name: `${luciasWord} Lucía 2` })).toBeVisible();
  await expect(report).toContainText("NIÑO");
  await expect(report).toContainText("ÁRBOL");
  await expect(button(lucia, "Teacher’s report")).toBeHidden();
  const [download] = await Promise.all([
    teacher.waitForEvent("download"),
    button(report, "Download as CSV").click(),
  ]);
  const csv = readFileSync(await download.path(), "utf8").replace(/["']/g, "");
  expect(csv.match(/^Pupil,/gm)).toHaveLength(30);
  for (const [seat, { name }] of seats.entries())
    expect(csv).toContain(`Team,${name},,,${tally.scores[seat]},`);
  for (const row of entered) expect(csv).toContain(`Word,${row.join()},2,`);
  expect(csv).toContain(`Refused,${entered[0][0]},${nameOf(mate)},${junk},`);

  await closeSheet(teacher);
  await button(await openSheet(teacher, "Menu"), "Delete the room").click();
  await button(teacher, "Delete everything").click();
  await expect(lucia.getByText("The teacher has deleted this room and its games.")).toBeVisible();
  expect(errorsOf(server)).toEqual([]);
});
