// Plays one game twice, changing one secret, and keeps all that each person was sent.

import { GAMES } from "@going-once/rules";
import { onTestFinished, vi } from "vitest";
import { fixedSecrets } from "./fixed-secrets.ts";
import { startTestServer } from "./test-server.ts";
import { afterToken, call, FRAME, socketUrl, Wire } from "./wire.ts";

/** Ann is the host, and the auctioneer if there is one. Sam watches. */
const GUESTS = {
  bo: { name: "Bo" },
  cy: { name: "Cy" },
  di: { name: "Di" },
  sam: { name: "Sam", wish: "watch" },
  tv: { screen: true },
};
export const EVERYONE = ["ann", ...Object.keys(GUESTS)];

/** Changes the game as it is dealt, in this run and when its log is replayed. */
export function rig(game, change) {
  vi.restoreAllMocks();
  const { setup } = GAMES[game];
  const spy = vi.spyOn(GAMES[game], "setup");
  spy.mockImplementation((options, participants, _seed, rules, drawn) =>
    change(setup(options, participants, "one deal", rules, drawn)),
  );
  onTestFinished(() => spy.mockRestore());
}

class Watched {
  wires = [];
  replies = [];

  constructor(readonly evening) {}

  get wire() {
    return this.wires.at(-1);
  }

  get view() {
    return this.wire.view;
  }

  async call(method, path, body = undefined) {
    const reply = await call(this.evening.server.url, method, path, { body });
    this.replies.push(reply);
    return reply.json;
  }

  async connect() {
    const { server, code } = this.evening;
    const earlier = this.wire;
    const { reservation } = await this.call("POST", `api/rooms/${code}/connections`, { token: this.token });
    this.wires.push(new Wire(socketUrl(server.url, reservation)));
    await this.wire.until(() => this.wire.view);
    await earlier?.closed;
    await this.evening.settle();
  }

  /** Resolves to "ok" or the refusal's code. */
  async attempt(move) {
    const answer = await this.wire.move(move);
    await this.evening.server.settle();
    return answer;
  }

  async move(move) {
    const answer = await this.attempt(move);
    if (answer !== "ok") throw new Error(`${JSON.stringify(move)} was refused: ${answer}`);
  }

  /** Every byte, but for the seed's hash, Colyseus's random ids, and the Date header that Node adds. */
  heard() {
    const { seedHash } = this.view.room.match;
    const http = this.replies.map(({ status, headers: { date: _, ...headers }, text }) => {
      const body = text.replace(/("(?:sessionId|roomId|processId)":)"[\w-]+"/g, '$1""');
      return `${status} ${JSON.stringify(headers)} ${body}`;
    });
    const sockets = this.wires.flatMap(({ frames, closeCode }) => [
      ...frames.map((frame) =>
        (frame[0] === FRAME.join ? afterToken(frame) : frame).toString("latin1").replace(seedHash, ""),
      ),
      `closed: ${closeCode}`,
    ]);
    return [...http, ...sockets];
  }
}

/** A started game, with everyone's line recorded from their first request. */
export async function openEvening(game, changes, seed = "seed", beforeStart = async (_evening) => {}) {
  // With a public address, no header names the port, which differs from run to run.
  const server = await startTestServer({ secrets: fixedSecrets(seed), publicUrl: "https://games.example/" });
  const people = [];
  const evening = {
    server,
    people,
    code: "",

    async settle() {
      await server.settle();
      for (const { wire } of people) if (wire?.closeCode === null) await wire.flush();
    },

    /** Everyone asks for all they can, connects again, and sits through a restart. Returns all that each has heard. */
    async pry() {
      for (const person of people) {
        await person.call("GET", `api/rooms/${evening.code}`);
        await person.call("GET", "api/games/game-1");
        await person.call("GET", "api/games/game-1/analysis");
        person.wire.send("query", { id: 1, query: { type: "word", word: "ox" } });
        await person.wire.flush();
        await person.connect();
      }
      await server.stop();
      await Promise.all(people.map(({ wire }) => wire.closed));
      await server.start();
      for (const person of people) await person.connect();
      return Object.fromEntries(EVERYONE.map((name) => [name, evening[name].heard()]));
    },
  };

  for (const name of EVERYONE) {
    const person = new Watched(evening);
    const { code = evening.code, token } = await (name === "ann"
      ? person.call("POST", "api/rooms", { game, name: "Ann" })
      : person.call("POST", `api/rooms/${evening.code}/people`, GUESTS[name]));
    Object.assign(evening, { code, [name]: Object.assign(person, { token }) });
    people.push(person);
    await person.connect();
  }
  await evening.ann.wire.command({ type: "options", game, changes });
  await beforeStart(evening);
  await evening.ann.wire.command({ type: "start", match: 1 });
  await evening.settle();
  return evening;
}

/**
 * Plays `play(evening, twin)` for twins 0 and 1, and then whatever it returns, which reveals the secret.
 * Says who was sent different bytes in the two, before and after that.
 */
export async function whoCanTell(open, play) {
  const runs = [];
  for (const twin of [0, 1]) {
    const evening = await open(twin);
    const reveal = await play(evening, twin);
    const before = await evening.pry();
    await reveal?.();
    runs.push({ before, after: reveal ? await evening.pry() : before });
    await evening.server.stop();
  }
  const differing = (when) =>
    EVERYONE.filter((name) => JSON.stringify(runs[0][when][name]) !== JSON.stringify(runs[1][when][name]));
  return { before: differing("before"), after: differing("after") };
}
