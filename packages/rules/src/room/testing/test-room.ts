import { english } from "../../core/english.ts";
import { format1Code, fromGavel, withFormat1Fields } from "../../format-1/wire.ts";
import type { Table as CardTable } from "../../games/hourglass/model/state.ts";
import type { GameId } from "../../games/ids.ts";
import type { Table as SaleTable } from "../../games/letter-auction/model/state.ts";
import { frozen, TEST_WORDS } from "../../testing/test-game.ts";
import { applyToRoom, lastCommandOf, roomDeadline } from "../apply.ts";
import { noticeSource } from "../chat/notice-sources.ts";
import { noticeMessage } from "../chat/notices.ts";
import { openRoom } from "../membership/membership.ts";
import { type Command, commandSchema } from "../model/commands.ts";
import type { JoinInput, UntimedInput } from "../model/inputs.ts";
import type { PersonId, Room } from "../model/state.ts";
import { personNamed, personOf } from "../people/people.ts";
import { handOf, roomView, tableOf } from "../views.ts";

/** People get their ids in the order in which they join. Ann opens the room. */
export const [ANN, BEN, CAT, DEV] = [1, 2, 3, 4];

const ANY_WORD = { has: () => true, isBarred: () => false, twoLetterWords: () => [], ...TEST_WORDS };

/** A room with its server's clock. Each action gives "ok", or the code of its refusal. */
export class TestRoom {
  now = 1_000_000;
  room: Room;
  seed = "secret-seed";

  constructor(game: GameId, party = false) {
    this.room = openRoom({ at: this.now, game, party, name: "Ann", tokenHash: "secret-hash-Ann" });
    this.connect(ANN);
  }

  /** With the fields that released clients read. */
  get view() {
    return withFormat1Fields(roomView(this.room));
  }

  get match() {
    return this.room.matchesStarted;
  }

  get sale() {
    return tableOf(this.room) as SaleTable;
  }

  get cards() {
    return tableOf(this.room) as CardTable;
  }

  get seats() {
    return this.view.match?.seats.map(({ person }) => this.nameOf(person)).join(" ");
  }

  /** The next game: "Ann sells to Ben Cat". */
  get lineup() {
    const { auctioneer, players } = this.view.next;
    const seller = auctioneer === null ? "The clock" : this.nameOf(auctioneer);
    return `${seller} sells to ${players.map((id) => this.nameOf(id)).join(" ")}`;
  }

  get chat() {
    return Object.values(this.view.chat).map(({ name, text, notice }) =>
      notice ? english(noticeMessage(notice, noticeSource(notice.key))) : `${name}: ${text}`,
    );
  }

  person(id: PersonId) {
    return personOf(this.room, id);
  }

  nameOf(id: PersonId | null) {
    return personOf(this.room, id)?.name ?? "-";
  }

  idOf(name: string) {
    return personNamed(this.room, name)?.id ?? 0;
  }

  hand(id: PersonId) {
    return handOf(this.room, id);
  }

  feed(untimed: UntimedInput) {
    const step = applyToRoom(frozen(this.room), frozen({ ...untimed, at: this.now }));
    if (!step.ok) return format1Code(step);
    this.room = step.value.room;
    return "ok";
  }

  join(name: string, change: Partial<JoinInput> = {}) {
    const id = this.room.nextPerson;
    const tokenHash = `secret-hash-${name}`;
    const answer = this.feed({
      type: "join",
      kind: "human",
      name,
      wish: "play",
      tokenHash,
      mostSpectators: 9,
      ...change,
    });
    return answer === "ok" ? this.connect(id) : answer;
  }

  connect(...online: PersonId[]) {
    return this.feed({ type: "presence", online, offline: [] });
  }

  drop(...offline: PersonId[]) {
    return this.feed({ type: "presence", online: [], offline });
  }

  send(by: PersonId, command: Command, n = lastCommandOf(this.room, by) + 1) {
    const deal = { id: `game-${this.match + 1}`, seed: this.seed };
    const parsed = command.type === "gavel" ? fromGavel(command) : commandSchema.parse(command);
    return this.feed({
      type: "command",
      by,
      n,
      command: parsed,
      dictionary: ANY_WORD,
      deal,
      chance: this.seed,
    });
  }

  host(command: Command) {
    return this.send(this.room.host, command);
  }

  move(by: PersonId, move: unknown) {
    return this.send(by, { type: "move", match: this.match, move });
  }

  pause(paused: boolean, by = this.room.host) {
    return this.send(by, { type: "pause", match: this.match, paused });
  }

  hold(held: boolean, by = this.room.host) {
    return this.send(by, { type: "hold", match: this.match, held });
  }

  ready(by: PersonId) {
    return this.send(by, { type: "ready", match: this.match });
  }

  seat(seat: number, person: PersonId, by = this.room.host) {
    return this.send(by, { type: "seat", match: this.match, seat, person });
  }

  seatBot(seat: number) {
    return this.host({ type: "seat-bot", match: this.match, seat, level: "easy" });
  }

  start(changes: Record<string, unknown> = {}) {
    const set = this.host({ type: "options", game: this.room.game, changes });
    const answer = set === "ok" ? this.host({ type: "start", match: this.match + 1 }) : set;
    if (answer !== "ok") throw new Error(`The game did not start: ${answer}`);
    return this;
  }

  timeOut() {
    const due = roomDeadline(this.room);
    if (due === null) throw new Error("No clock is running");
    this.now = Math.max(this.now, due);
    const answer = this.feed({ type: "timeout" });
    if (answer !== "ok") throw new Error(`A timeout that was due was refused: ${answer}`);
  }

  wait(ms: number) {
    const until = this.now + ms;
    while ((roomDeadline(this.room) ?? Number.POSITIVE_INFINITY) <= until) this.timeOut();
    this.now = until;
  }

  /** Drops these people for long enough that they are away. */
  lose(...ids: PersonId[]) {
    this.drop(...ids);
    this.wait(20_000);
  }

  /** Plays a Letter Auction in which everyone but the winners spends a token, and nobody makes a word. */
  playFor(...winners: PersonId[]) {
    this.start({ tiles: 10 });
    const { seats, auctioneer } = this.view.match ?? { seats: [], auctioneer: null };
    if (auctioneer !== null) this.move(auctioneer, { type: "pace", lots: "clock" });
    const players = seats.map(({ person }) => person ?? 0);
    const losers = players.filter((id) => !winners.includes(id));
    while (this.view.phase === "playing") {
      const { phase } = this.sale;
      const loser = phase.name === "lot" && phase.leader === null ? losers.pop() : undefined;
      if (loser && phase.name === "lot") this.move(loser, { type: "bid", lot: phase.id, amount: 1 });
      this.timeOut();
    }
    return this;
  }
}

/** Ann's room with these guests: "Ben" plays, "(Dev)" watches, "[TV]" is a big screen, and "bot" is a bot. */
export function testRoom(game: GameId, guests = "") {
  const room = new TestRoom(game);
  for (const guest of guests.split(" ").filter(Boolean)) {
    const name = guest.replace(/\W/g, "");
    if (guest === "bot") room.host({ type: "add-bot", level: "easy" });
    else
      room.join(name, {
        wish: guest === name ? "play" : "watch",
        kind: guest[0] === "[" ? "screen" : "human",
      });
  }
  return room;
}

/** A Letter Auction that the clock sells, with its first lot up. */
export function clockSale(guests: string, changes: Record<string, unknown> = {}) {
  const room = testRoom("letter-auction", guests);
  room.host({ type: "gavel", to: "clock" });
  return room.start(changes);
}
