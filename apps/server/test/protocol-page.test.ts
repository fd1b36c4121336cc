import { readFileSync } from "node:fs";
import { CLOSE, DEFAULT_LIMITS, wireCommandSchema } from "@going-once/protocol";
import { GAMES } from "@going-once/rules";
import { crowdMoveSchema } from "@going-once/rules/crowd";
import { SPECTATORS_LISTED } from "@going-once/rules/room";
import { expect, test } from "vitest";
import { REFERENCE, readSentTypes, reference } from "../../../scripts/docs/reference.ts";
import { addLimits } from "../src/cli/flags.ts";
import { statusOf } from "../src/http/replies.ts";
import { typesOf } from "./testing/mutations.ts";
import { shapeChecker } from "./testing/shape-checker.ts";
import { CONVERSATION, openStage, takeIn } from "./testing/stage.ts";

const page = readFileSync(new URL("../../../docs/protocol.md", import.meta.url), "utf8");
const referencePage = readFileSync(REFERENCE, "utf8");
const types = readSentTypes();

test("the reference is what `npm run docs` makes", () => {
  expect(referencePage).toBe(reference(types));
});

test("the protocol page explains every command, move, query and close code", () => {
  const schemas = [wireCommandSchema, crowdMoveSchema, ...Object.values(GAMES).map(({ move }) => move)];
  const queries = Object.values(GAMES).flatMap(({ queries }) => (queries ? typesOf(queries.schema) : []));
  const wanted = [
    ...schemas.flatMap(typesOf).map((type) => `\`${type}\``),
    ...queries.map((type) => `{type: "${type}"`),
    ...Object.values(CLOSE).map((code) => `| ${code} `),
  ];
  expect(wanted.filter((text) => !page.includes(text))).toEqual([]);
});

test("every refusal has the HTTP status that the page gives", () => {
  const rows = [...page.matchAll(/^\| (\d{3}) \| (`.+) \|$/gm)];
  const listedFor = (code) => Number(rows.find(([, , codes]) => codes.includes(code))?.[1] ?? 400);
  const codes = referencePage.slice(referencePage.indexOf("## Refusals")).match(/(?<=^\| )`[\w-]+`/gm);
  expect(codes.filter((code) => listedFor(code) !== statusOf(code.slice(1, -1)))).toEqual([]);
});

test("every limit is a setting, under the name and with the default that the reference gives", () => {
  const rows = referencePage.slice(referencePage.indexOf("## Limits")).matchAll(/^\| `(.+?)` \| (\d+) \|/gm);
  expect(addLimits([...rows].map(([, name, value]) => `${name}=${value}`).join())).toEqual(DEFAULT_LIMITS);
});

/** Performs steps on a real server, and checks all that comes back against the reference's types. */
async function openCheckedStage() {
  const perform = await openStage();
  const checker = shapeChecker(new Map([...types].filter(([name]) => name !== "Limits")));
  const known = {};

  function seeReply({ method, path }, { status, body = null }) {
    const route = path
      .replace(/\?.*/, "")
      .replace(/rooms\/\w+/, "rooms/CODE")
      .replace(/meanings\/\w+/, "meanings/WORD")
      .replace(/reports\/.+/, "reports/ID")
      .replace(/games\/[^/]+/, "games/ID");
    // A record is documented with the storage.
    if (route === "api/games/ID") return;
    checker.see(body, "RouteReplies", status >= 400 ? "any error" : `${method} /${route}`);
  }

  async function step(act) {
    const { reply, heard } = await perform(act);
    if (reply) seeReply(act.http, reply);
    for (const [who, messages] of Object.entries(heard)) {
      for (const [type, message] of messages) {
        if (type === "roster") checker.see(message, "Roster");
        else if (type !== "closed") checker.see(message, "ServerMessages", type);
        known[who] = takeIn(known[who], [[type, message]]);
        if (known[who].view) checker.see(known[who].view, "View");
      }
    }
    return reply?.body;
  }

  return { step, viewOf: (who) => known[who].view, unshown: checker.unshown };
}

/** What the recorded conversation does not show. */
async function playTheRest(step) {
  const post = (path, body, who = undefined) =>
    step({ who, http: { method: "POST", path: `api/${path}`, body: JSON.stringify(body) } });
  const game = "letter-auction";
  const { code, token } = await post("rooms", { game, name: "Gus" });
  await post(`rooms/${code}/connections`, { token }, "Gus");
  for (const name of ["Hal", "Ivy"])
    await post(`rooms/${code}/connections`, await post(`rooms/${code}/people`, { name }), name);
  await step({ http: { method: "GET", path: "api/site" } });
  await step({ http: { method: "GET", path: "api/spellings?language=fr&words=COEUR" } });
  await step({ http: { method: "GET", path: "api/meanings/gavel" } });
  await step({ http: { method: "GET", path: `api/rooms/${code}/invite` } });
  const headers = { authorization: `Bearer ${token}` };
  const upload = {
    method: "PUT",
    headers,
    body: "English,French\ngavel,marteau\nlot,lot\nsale,vente\nr2d2,robot",
  };
  await step({ http: { ...upload, path: `api/rooms/${code}/word-list?mode=add` } });
  await step({ http: { method: "GET", path: `api/rooms/${code}/word-list`, headers } });
  await step({ who: "Hal", send: ["query", { id: 1, query: { type: "riddle" } }] });

  let n = 0;
  const command = (who, command) => step({ who, send: ["command", { n: ++n, command }] });
  const move = (who, move, match = 1) => command(who, { type: "move", match, move });
  const watcher = await post(`rooms/${code}/people`, { name: "Jo", wish: "watch" });
  await post(`rooms/${code}/connections`, watcher, "Jo");
  const playAlong = (move) => step({ who: "Jo", send: ["crowd", { id: 1, match: 1, move }] });
  await command("Gus", { type: "options", game, changes: { bidding: "sealed", commissions: true } });
  await command("Gus", { type: "start", match: 1 });
  await move("Gus", { type: "turn-up", lot: 1 });
  await move("Hal", { type: "bid", lot: 1, amount: 2 });
  await move("Ivy", { type: "pass", lot: 1 });
  await move("Gus", { type: "undo", lot: 1 });
  await move("Gus", { type: "end-auction" });
  await move("Gus", { type: "call-time" });
  await playAlong({ type: "take-rack", seat: 0 });
  for (const word of ["at", "in", "or"]) await playAlong({ type: "word", word });
  await command("Gus", { type: "end", match: 1 });
  await post(`rooms/${code}/connections`, watcher, "Jo again");
  await command("Gus", { type: "options", game, changes: { bidding: "spoken", minutes: 30 } });
  await command("Gus", { type: "start", match: 2 });
  await move("Gus", { type: "turn-up", lot: 1 }, 2);
  await move("Gus", { type: "spoken-bid", lot: 1, seat: 0, amount: 2 }, 2);
  await move("Gus", { type: "take-back", lot: 1 }, 2);
  await command("Gus", { type: "end", match: 2 });
  await command("Gus", { type: "game", game: "hourglass" });
  await command("Gus", { type: "options", game: "hourglass", changes: { openMemory: true } });
  await command("Gus", { type: "add-bot", level: "easy" });
  await command("Hal", { type: "first-time", games: ["hourglass"] });
  await command("Gus", { type: "start", match: 3 });
  await command("Hal", { type: "ready", match: 3 });
  await command("Gus", { type: "end", match: 3 });
  await command("Gus", { type: "make-teams", count: 1 });
  await command("Gus", { type: "start", match: 4 });
  await command("Gus", { type: "begin", match: 4 });
  await command("Hal", { type: "suggest", match: 4, move: { type: "pick", turn: 1, stack: 0 } });
  for (let guest = 0; guest <= SPECTATORS_LISTED; guest++) {
    const joined = await post(`rooms/${code}/people`, { name: `Guest ${guest}`, wish: "watch" });
    if (guest === SPECTATORS_LISTED)
      await post(`rooms/${code}/connections`, { ...joined, roster: "short" }, "Kit");
  }
  const { pass } = await step({ http: { method: "POST", path: `api/rooms/${code}/passes`, headers } });
  await post(`rooms/${code}/devices`, { pass });
}

async function readAReport(step, viewOf) {
  const post = (path, body, who = undefined) =>
    step({ who, http: { method: "POST", path: `api/${path}`, body: JSON.stringify(body) } });
  const { code, token } = await post("rooms", { game: "letter-auction", name: "Una", preset: "class" });
  await post(`rooms/${code}/connections`, { token }, "Una");
  for (const name of ["Vic", "Wyn"])
    await post(`rooms/${code}/connections`, await post(`rooms/${code}/people`, { name }), name);
  const headers = { authorization: `Bearer ${token}` };
  const body = "at to on no in it an or so we me he".replaceAll(" ", "\n");
  await step({ http: { method: "PUT", path: `api/rooms/${code}/word-list`, headers, body } });
  let n = 0;
  const command = (who, command) => step({ who, send: ["command", { n: ++n, command }] });
  await command("Una", { type: "make-teams", count: 2 });
  await command("Una", { type: "start", match: 1 });
  await command("Una", { type: "move", match: 1, move: { type: "end-auction" } });
  await command("Vic", { type: "move", match: 1, move: { type: "word", word: "zzz" } });
  await command("Una", { type: "end", match: 1 });
  const { review } = viewOf("Una").room.match;
  await step({ http: { method: "GET", path: `api/rooms/${code}/reports/${review}`, headers } });
}

async function playKnownDeals(step, viewOf) {
  const post = (path, body, who = undefined) =>
    step({ who, http: { method: "POST", path: `api/${path}`, body: JSON.stringify(body) } });
  async function open(name, choices) {
    const { code, token } = await post("rooms", { game: "letter-auction", name, ...choices });
    await post(`rooms/${code}/connections`, { token }, name);
  }
  await open("Yan", { solo: "daily", date: "2026-03-29" });
  await step({ who: "Yan", send: ["command", { n: 99, command: { type: "end", match: 1 } }] });
  await open("Zoe", { deal: viewOf("Yan").room.match.review });
}

test("a real server sends nothing that the reference lacks, and every field and event that it has", async () => {
  const { step, viewOf, unshown } = await openCheckedStage();
  for (const line of readFileSync(CONVERSATION, "utf8").trim().split("\n")) await step(JSON.parse(line));
  await playTheRest(step);
  await readAReport(step, viewOf);
  await playKnownDeals(step, viewOf);
  // Only one of several processes has an address of its own.
  expect(unshown()).toEqual(["ConnectionGrant.reservation.room.publicAddress"]);
});
