// What happens in each eventful room. Between them they have every kind of timeout and every command.
import { legalMoves } from "@going-once/rules/hourglass";
import { unwrap } from "../../../apps/server/test/testing/unwrap.ts";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
/** Any two letters are a word, so every rack makes one. */
const PAIRS = ["ZORP", ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))].join("\n");

const isLot = (table, id) => () => table.phase.name === "lot" && table.phase.id >= id;
const isAt = (table, name) => () => table.phase.name === name;
const rackOf = (table, name) => table.seen().table.bidders[table.seen(name).hand.seat].tiles;
const bid = (table, name, amount, type = "bid") => table.move(name, { type, lot: table.phase.id, amount });

async function takeTurn(table) {
  const name = table.at(table.phase.turn.seat);
  if (table.seen().table.players[table.phase.turn.seat].away) await table.move(name, { type: "back" });
  await table.move(name, legalMoves(table.seen(name).table, table.seen(name).hand)[0]);
}

async function lobby(table) {
  const { ids, server } = table;
  const game = "letter-auction";
  await table.open("hourglass", "Ann", "Bo", "Zoë 🎩", "Di", "Ed");
  await table.join("TV", { screen: true });
  await table.send("Ann", { type: "preset", game: "hourglass", preset: "three-rounds" });
  await table.send("Ann", { type: "game", game });
  await table.send("Ann", { type: "options", game, changes: { tiles: 30, clock: "brisk", tokens: 9 } });
  await table.send("Ann", { type: "options", game, changes: { tokens: null } });
  await table.send("Ann", { type: "preset", game, preset: "quick" });
  await table.upload("Ann", "blick\n", "replace");
  await table.send("Ann", { type: "drop-word-list" });
  await table.upload("Ann", PAIRS, "add");
  await table.send("Ann", { type: "add-bot", level: "hard" });
  await table.send("Ann", { type: "gavel", to: ids.Di });
  await table.send("Di", { type: "wish", person: ids.Di, wish: "watch" });
  await table.send("Bo", { type: "react", emoji: "🔥" });
  for (let line = 1; line <= 58; line++) await table.send("Bo", { type: "chat", text: `<b>${line}</b>` });
  await table.drop("Ann");
  await table.wait(46_000);
  await table.send("Bo", { type: "host", person: ids["Zoë 🎩"] });
  await table.send("Zoë 🎩", { type: "rename", person: ids.Bo, name: "Bob" });
  await table.send("Zoë 🎩", { type: "switch", name: "family", on: true });
  await table.remove("Ed", "Ed");
  for (const approve of [false, true]) {
    const { token, number } = unwrap(await server.api.claim(table.code, "ann"));
    await table.send("Zoë 🎩", { type: "answer-claim", person: ids.Ann, number, approve });
    if (approve) await table.connect("Ann", token);
  }
  await table.restart("SIGTERM");
  await table.drop("Di");
  await table.wait(21_000);
  unwrap(await server.api.claim(table.code, "Di"));
  await table.send("Ann", { type: "switch", name: "locked", on: true });
  await table.connect("Di");
}

async function midLot(table) {
  await table.open("letter-auction", "Ann", "Bo", "Cy", "Di");
  await table.upload("Ann", PAIRS, "add");
  await table.start("Ann", { tiles: 36, lotSize: 2, tokens: 40 });
  await table.move("Ann", { type: "turn-up", lot: 1 });
  await bid(table, "Bo", 6, "maximum");
  await bid(table, "Cy", 3);
  await table.move("Ann", { type: "hold", lot: 1, held: true });
  await table.wait(9000);
  await table.move("Ann", { type: "call", lot: 1, call: "once", price: 4 });
  await table.wait(1000);
  await table.move("Ann", { type: "call", lot: 1, call: "twice", price: 4 });
  await table.move("Ann", { type: "hold", lot: 1, held: false });
  await table.waitUntil(isAt(table, "between"));
  await table.move("Ann", { type: "undo", lot: 1 });
  await table.move("Ann", { type: "pace", lots: "clock" });
  await table.waitUntil(isLot(table, 2));
  await table.move("Bo", { type: "draft", word: "zorp" });
  await table.drop("Di");
  await table.wait(21_000);
  await table.send("Ann", { type: "seat-bot", match: 1, seat: 2, level: "easy" });
  await table.wait(6000);
  await table.pauseFor("Ann", 7000);
  await table.connect("Di");
  await table.restart("SIGTERM");
  await table.drop("Ann");
  await table.wait(27_000);
  await table.connect("Ann");
  await table.restart("SIGKILL");
  await table.waitUntil(isLot(table, (table.phase.id ?? table.phase.next) + 1));
  await bid(table, "Cy", 9, "maximum");
  await bid(table, "Di", 5);
  await table.waitUntil(() => table.phase.call === "once");
}

async function words(table) {
  await table.open("letter-auction", "Ann", "Bo", "Cy", "Di");
  await table.upload("Ann", PAIRS, "replace");
  await table.send("Ann", { type: "gavel", to: "clock" });
  await table.start("Ann", { tiles: 20, lotSize: 5, bidding: "sealed", clock: "brisk" });
  await bid(table, "Bo", 2);
  await table.move("Cy", { type: "pass", lot: 1 });
  await table.waitUntil(isAt(table, "words"));
  await table.move("Ann", { type: "word", word: rackOf(table, "Ann").slice(0, 2) });
  await table.move("Bo", { type: "appeal", word: rackOf(table, "Bo").slice(0, 3) });
  await table.move("Ann", { type: "vote", appeal: 0, allow: true });
  await table.drop("Di");
  await table.wait(21_000);
  await table.remove("Ann", "Di");
  await table.join("Ed");
  await table.send("Ann", { type: "seat", match: 1, seat: 3, person: table.ids.Ed });
  await table.join("Flo");
  await table.send("Ann", { type: "gavel", to: table.ids.Flo });
  const offer = (to, name) => ({
    type: "offer",
    to,
    give: { tiles: "", tokens: 1 },
    get: { tiles: rackOf(table, name)[0], tokens: 0 },
  });
  await table.move("Cy", offer(3, "Ed"));
  await table.move("Ed", { type: "accept", from: 2, offer: 1 });
  await table.move("Ed", offer(0, "Ann"));
  await table.pauseFor("Flo", 3000);
  await table.move("Flo", { type: "call-time" });
}

async function latecomerWins(table) {
  await table.open("letter-auction", "Ann", "Bo");
  await table.send("Ann", { type: "add-bot", level: "random" });
  await table.upload("Ann", PAIRS, "add");
  await table.send("Ann", { type: "gavel", to: "clock" });
  await table.start("Ann", { tiles: 12, lotSize: 2, tokens: 20, clock: "relaxed" });
  await table.join("Cy");
  await table.send("Ann", { type: "seat", match: 1, seat: 2, person: table.ids.Cy });
  await bid(table, "Ann", 3);
  await table.waitUntil(isLot(table, 2));
  await bid(table, "Bo", 3);
  await table.waitUntil(isAt(table, "words"));
  await table.move("Cy", { type: "word", word: rackOf(table, "Cy").slice(0, 2) });
  await table.waitUntil(isAt(table, "tally"));
}

async function hourglassPick(table) {
  await table.open("hourglass", "Ann", "Bo", "Cy");
  await table.join("Di", { name: "Di", wish: "watch" });
  await table.start("Ann", { peak: 7 });
  await takeTurn(table);
  // Everyone but Bo plays, until he has missed two turns.
  while (!table.seen().table.players[1].away) {
    if (table.phase.turn.seat === 1) await table.waitUntil(() => table.phase.turn.seat !== 1);
    else await takeTurn(table);
  }
  await table.send("Ann", { type: "seat", match: 1, seat: 1, person: table.ids.Di });
  await table.restart("SIGKILL");
  await table.drop("Cy");
  await table.waitUntil(isAt(table, "pick"));
  await table.pauseFor("Ann", 2000);
  await table.connect("Cy");
  await table.waitUntil(() => table.seen().table.picks.length > 0);
}

async function hourglassSeries(table) {
  await table.open("hourglass", "Ann", "Bo");
  await table.start("Ann", { clock: "brisk", openMemory: true });
  await table.waitUntil(isAt(table, "pick"));
  await takeTurn(table);
  await table.waitUntil(isAt(table, "tally"));
  await table.send("Ann", { type: "lobby", match: 1 });
  await table.start("Ann", { clock: "relaxed", strictFour: true });
  await table.wait(50_000);
  await table.send("Ann", { type: "end", match: 2 });
  await table.start("Ann", { clock: "none" });
  await takeTurn(table);
  for (const name of ["Bo", "Ann"]) await table.drop(name);
  await table.wait(70_000);
  await table.connect("Ann");
  await table.wait(21_000);
  await table.send("Ann", { type: "seat-bot", match: 3, seat: 1, level: "medium" });
  await table.send("Ann", { type: "pause", match: 3, paused: true });
}

/** Each is left by a kill. A room with `runsOut` then reaches its tally by the clocks alone. */
export const ROOMS = [
  { name: "a lobby that never played", play: lobby },
  { name: "a tally that a latecomer won from a bot's seat", play: latecomerWins },
  { name: "words, after a vote that ran out and a seat that changed hands", play: words, runsOut: true },
  { name: "an Hourglass pick after missed turns", play: hourglassPick, runsOut: true },
  { name: "a third game of Hourglass, paused with a bot standing in", play: hourglassSeries },
  { name: "a lot that is going once", play: midLot, runsOut: true },
];
