// Acts out a conversation's steps over plain HTTP and colyseus.js, and reports what came back.
import { Client } from "colyseus.js";
import { fixedSecrets } from "./fixed-secrets.ts";
import { startTestServer } from "./test-server.ts";

export const CONVERSATION = new URL("../fixtures/conversation-1.jsonl", import.meta.url);

/** A ping that is no part of the conversation. Its pong shows that all before it has arrived. */
const BARRIER = -1;
/** Colyseus draws these at random. */
const RANDOM_IDS = /"(sessionId|roomId|processId)":"[\w-]+"/g;

const LETTERS = Object.entries({ phase: "P", leader: "L", price: "M", bids: "B", call: "C", since: "S" });
const SWAPS = new Map([...LETTERS, ...LETTERS.map(([key, letter]) => [letter, key])]);

/** As a client of this version reads a patch. It must not follow changes to the protocol package. */
function patched(before, patch) {
  if (patch === null || patch === undefined) return before;
  if (typeof patch !== "object") return patch;
  if (Array.isArray(patch)) return patch[0];
  const after = Array.isArray(before) ? [...before] : { ...before };
  for (const [sent, change] of Object.entries(patch)) {
    const key = SWAPS.get(sent) ?? sent;
    if (Array.isArray(change) && change.length === 0) delete after[key];
    else after[key] = patched(after[key], change);
  }
  return after;
}

/** What a client knows after a step's messages: its view, and the news that was not a patch. */
export function takeIn(known, messages) {
  const next = { view: known?.view, events: [], answers: [], other: {} };
  for (const [type, message] of messages) {
    if (type !== "u") next.other[type] = message;
    if (type === "welcome") next.view = message.view;
    if (type !== "u") continue;
    const [table, events, answers, hand, room] = message;
    next.view = patched(next.view, {
      ...(table != null && { table }),
      ...(hand != null && { hand }),
      ...(room != null && { room }),
    });
    next.events.push(...(events ?? []));
    next.answers.push(...(answers ?? []));
  }
  return next;
}

async function openLine(site, reservation) {
  const room = await new Client(site).consumeSeatReservation(reservation);
  const send = (type, message) => room.sendBytes(type, Buffer.from(JSON.stringify(message)));
  const line = { room, send, inbox: [], isOpen: true, roster: "", wake: () => {} };
  room.onMessage("*", (type, message) => {
    if (type === "pong" && message.sent === BARRIER) line.wake();
    else line.inbox.push([type, message]);
  });
  room.onLeave((code) => {
    line.isOpen = false;
    line.inbox.push(["closed", code]);
    line.wake();
  });
  return line;
}

async function flush(line) {
  if (!line.isOpen) return;
  await new Promise((resolve) => {
    line.wake = resolve;
    line.send("ping", { sent: BARRIER });
  });
}

/** Opens a server with a fixed clock and secrets. Returns a function that performs one step. */
export async function openStage(options = {}) {
  const server = await startTestServer({ secrets: fixedSecrets(), ...options });
  const lines = new Map();

  async function request({ who, path, ...init }) {
    const response = await fetch(server.url + path, init);
    const text = await response.text();
    const reservation = JSON.parse(text)?.reservation;
    if (reservation) lines.set(who, await openLine(server.url, reservation));
    // A game with no analysis today may have one later.
    const body = JSON.parse(text.replace(RANDOM_IDS, '"$1":"random"'));
    return { status: response.status, ...(body !== null && { body }) };
  }

  return async function perform({ who, http, send, leave, wait }) {
    const reply = http && (await request({ who, ...http }));
    if (send) lines.get(who).send(...send);
    if (leave) await lines.get(who).room.leave();
    if (wait) await server.advance(wait);
    // The first round makes sure that the server has read the step, and the second that everyone has its outcome.
    for (let round = 0; round < 2; round++) {
      await server.settle();
      await Promise.all([...lines.values()].map(flush));
    }
    const heard = {};
    for (const [name, line] of lines) {
      const roster = JSON.stringify(line.room.state);
      // A client with a short roster has no state.
      if (line.room.state.host && roster !== line.roster) line.inbox.push(["roster", JSON.parse(roster)]);
      line.roster = roster;
      if (line.inbox.length > 0) heard[name] = line.inbox.splice(0);
    }
    return { reply, heard };
  };
}
