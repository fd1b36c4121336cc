import { describe, expect, test } from "vitest";
import { times } from "../../core/lists.ts";
import { legalMoves } from "../../games/hourglass/round/legal.ts";
import { makeRecordFile, replay } from "../../record/record.ts";
import { creditedPlayer } from "../../record/seat-history.ts";
import { throughJson } from "../../testing/test-game.ts";
import { recordOf } from "../match/match.ts";
import { ANN, BEN, CAT, DEV, testRoom } from "../testing/test-room.ts";
import { suggestionsFor } from "./suggestions.ts";

const sizes = ({ view }) => view.next.teams.map(({ people }) => people.length).join(" ");
const seated = ({ view }) => view.match.seats.map(({ people }) => people.length).join(" ");

function classOf(pupils, game = "letter-auction") {
  const room = testRoom(game);
  room.host({ type: "preset", game, preset: "class" });
  times(pupils, (number) => room.join(`P${number}`));
  return room;
}

/** Ben, Cat and Dev are Panda, in that order, and Eve is Koala. Ann teaches. */
function twoTeams(game) {
  const room = testRoom(game, "Ben Cat Dev Eve");
  room.host({ type: "preset", game, preset: "class" });
  room.host({ type: "make-teams", count: 2 });
  for (const person of [BEN, CAT, DEV, 5]) room.host({ type: "join-team", person, team: 2 });
  for (const person of [BEN, CAT, DEV]) room.host({ type: "join-team", person, team: 1 });
  return room;
}

function twoTeamsBidding() {
  const room = twoTeams("letter-auction").start({ commissions: false, clock: "none", tiles: 10, lotSize: 1 });
  room.move(ANN, { type: "turn-up", lot: 1 });
  return room;
}

describe("a class", () => {
  test("starts with the family switch on, chat off and the teacher at the desk, even in a party's room", () => {
    const room = classOf(1);
    room.room = { ...room.room, party: true };
    expect(room.view.switches).toMatchObject({ family: true, talk: false });
    expect(room.lineup).toBe("Ann sells to P0");
  });

  test.each([
    [5, "1 1 1 1 1"],
    [13, "2 2 2 2 2 2 1"],
    [30, "3 3 3 3 3 3 3 3 3 3"],
    [48, "4 4 4 4 4 4 4 4 4 4 4 4"],
  ])("of %i can start without making teams, in the smallest that fit", (pupils, teams) => {
    expect(seated(classOf(pupils).start({ commissions: false }))).toBe(teams);
  });

  test("seats 48, and the next pupil watches", () => {
    const room = classOf(49);
    expect([room.view.next.players.length, room.person(room.idOf("P48")).wish]).toEqual([48, "watch"]);
  });

  test("stays one in Hourglass, which seats 32 of them, and has all 48 again afterwards", () => {
    const room = classOf(48);
    room.host({ type: "make-teams", count: 12 });
    room.host({ type: "game", game: "hourglass" });
    expect(room.view.next).toMatchObject({ preset: "class", whyNotStart: null, options: { peak: 12 } });
    expect([sizes(room), room.view.next.players.includes(ANN)]).toEqual(["4 4 4 4 4 4 4 4", false]);
    room.host({ type: "game", game: "letter-auction" });
    expect(room.view.next.players).toHaveLength(48);
  });

  test("that outgrew Hourglass is seated whole in Letter Auction", () => {
    const room = classOf(40, "hourglass");
    room.host({ type: "game", game: "letter-auction" });
    expect(room.view.next.players).toHaveLength(40);
  });

  test("seats those who found the table full before it was one, and keeps them when it ends", () => {
    const room = testRoom("hourglass", times(12, (number) => `P${number}`).join(" "));
    for (const preset of ["class", "three-rounds"]) {
      room.host({ type: "preset", game: "hourglass", preset });
      expect(room.view.next.players.filter((id) => id !== ANN)).toHaveLength(12);
    }
  });

  test("never gets a pupil for its host or its auctioneer by itself", () => {
    const room = twoTeams("letter-auction").start({ commissions: false, tiles: 10 });
    room.drop(ANN);
    while (room.view.phase === "playing") room.timeOut();
    room.wait(600_000);
    expect([room.room.host, room.view.next.auctioneer, room.view.asked]).toEqual([ANN, ANN, null]);
    expect(room.host({ type: "remove", person: ANN })).toBe("teacher-stays");
  });

  test("can have its names picked, and only the teacher can then change one", () => {
    const room = classOf(2);
    room.host({ type: "switch", name: "pickNames", on: true });
    times(46, () => room.join(""));
    const names = room.room.people.map(({ name }) => name);
    expect([names.slice(0, 4), new Set(names).size]).toEqual([["Ann", "Vega", "Luna", "Orion"], 49]);
    expect(names.join()).not.toMatch(/\d/);
    const rename = { type: "rename", person: BEN, name: "Ben" };
    expect([room.send(BEN, rename), room.host(rename)]).toEqual(["names-picked", "ok"]);
  });
});

describe("teams", () => {
  test("are dealt evenly and by chance, in a number that holds everybody", () => {
    const dealt = (seed) => {
      const room = Object.assign(classOf(10), { seed });
      expect([2, 11, 4].map((count) => room.host({ type: "make-teams", count }))).toEqual([
        "bad-count",
        "bad-count",
        "ok",
      ]);
      expect(sizes(room)).toBe("3 3 2 2");
      return room.view.next.players;
    };
    expect(dealt("one")).not.toEqual(dealt("two"));
  });

  test("take a newcomer into the smallest, and gain one only when all are full", () => {
    const room = classOf(7);
    room.host({ type: "make-teams", count: 2 });
    expect(["X", "Y", "Z"].map((name) => room.join(name) && sizes(room))).toEqual(["4 4", "4 4 1", "4 4 2"]);
  });

  test("make room for those who had found the table full", () => {
    const room = testRoom("hourglass", `${times(11, (number) => `P${number}`).join(" ")} (Sam)`);
    room.host({ type: "make-teams", count: 4 });
    expect(sizes(room)).toBe("3 3 3 3");
  });

  test("swap two people when the host moves one into a full team", () => {
    const room = classOf(8);
    room.host({ type: "make-teams", count: 2 });
    const [panda, koala] = room.view.next.teams.map(({ people }) => people);
    room.host({ type: "join-team", person: panda[0], team: 2 });
    expect(room.view.next.teams.map(({ people }) => people.at(-1))).toEqual([koala[3], panda[0]]);
  });

  test("work in any room, beside bots, and there people choose and name their own", () => {
    const room = testRoom("hourglass", "Ben Cat Dev bot");
    room.host({ type: "make-teams", count: 2 });
    const { id, people } = room.view.next.teams.find(({ people }) => people.includes(BEN));
    const name = (team, name) => room.send(BEN, { type: "name-team", team, name });
    expect([name(3 - id, "Mud"), name(id, id === 1 ? "koala" : "panda"), name(id, "Owls")]).toEqual([
      "host-only",
      "team-name-taken",
      "ok",
    ]);
    expect(room.send(BEN, { type: "join-team", person: BEN, team: 3 - id })).toBe("ok");
    expect(room.start().view.match.seats[id - 1]).toMatchObject({
      name: "Owls",
      people: people.filter((one) => one !== BEN),
    });
    expect(room.view.match.seats[2]).toMatchObject({ name: "Audio", team: null });
    expect(room.host({ type: "join-team", person: BEN, team: id })).toBe("game-running");
  });

  test("are the teacher's alone to change in a class", () => {
    const room = twoTeams("hourglass");
    expect(room.send(BEN, { type: "join-team", person: BEN, team: 2 })).toBe("host-only");
    expect(room.send(BEN, { type: "name-team", team: 1, name: "Mud" })).toBe("host-only");
  });

  test("name their seat at the tally, in the room's history and in the record, under their latest name", () => {
    const room = twoTeams("hourglass").start();
    while (room.view.phase === "playing") room.timeOut();
    room.host({ type: "name-team", team: 1, name: "Owls" });
    const names = ["Owls", "Koala"];
    const { record } = replay(throughJson(makeRecordFile(recordOf(room.room)))).value;
    expect(room.view.match.seats.map(({ name }) => name)).toEqual(names);
    expect([0, 1].map((seat) => creditedPlayer(record, seat).name)).toEqual(names);
    expect(room.view.history[0].winners).toEqual(room.view.match.tally.winners.map((seat) => names[seat]));
    expect(room.view.next.teams.filter(({ wins }) => wins === 1).map(({ name }) => name)).toEqual(
      room.view.history[0].winners,
    );
  });

  test("take a latecomer in the middle of a game, but not a spectator, nor anyone who has seen another hand", () => {
    const room = twoTeams("hourglass").start();
    room.join("Flo");
    room.join("Gus", { wish: "watch" });
    expect([seated(room), room.hand(room.idOf("Flo"))]).toEqual(["3 2", room.hand(5)]);
    room.pause(true);
    room.lose(5, 6);
    room.seat(1, room.idOf("Gus"));
    room.connect(5);
    expect([seated(room), room.hand(5)]).toEqual(["3 1", null]);
  });

  test("keep the place of somebody whose screen has slept", () => {
    const room = twoTeams("hourglass");
    room.drop(CAT);
    room.wait(600_000);
    expect(seated(room.start())).toBe("3 1");
  });
});

describe("the paddle", () => {
  /** Whoever can pass for Panda does, and the lot closes. */
  function holder(room) {
    const lot = room.sale.phase.id;
    const answers = [BEN, CAT, DEV].map((id) => room.move(id, { type: "pass", lot }));
    room.move(5, { type: "pass", lot });
    room.move(ANN, { type: "turn-up", lot: lot + 1 });
    expect(answers.filter((answer) => answer === "not-your-paddle")).toHaveLength(2);
    return room.nameOf(BEN + answers.indexOf("ok"));
  }

  test("moves on each lot", () => {
    const room = twoTeamsBidding();
    expect(times(4, () => holder(room)).join(" ")).toBe("Ben Cat Dev Ben");
  });

  test("skips whoever is offline, and is shared evenly once they are away", () => {
    const room = twoTeamsBidding();
    room.drop(BEN);
    expect(holder(room)).toBe("Cat");
    room.wait(20_000);
    expect(times(4, () => holder(room)).join(" ")).toBe("Dev Cat Dev Cat");
  });

  test("moves on each of the team's own turns in Hourglass, from round to round", () => {
    const room = twoTeams("hourglass").start();
    const holders = [];
    while (room.view.phase === "playing") {
      const team = room.view.match.seats[room.cards.phase.turn.seat].people;
      const [move] = legalMoves(room.cards, room.hand(team[0]));
      const by = team.find((id) => room.move(id, move) === "ok");
      if (team.length > 1 && move.type === "play") holders.push(room.nameOf(by));
    }
    expect(holders.slice(0, 8).join(" ")).toBe("Ben Cat Dev Ben Dev Ben Cat Dev");
  });

  test("is not needed to draft a word, and the log says who did", () => {
    const room = twoTeamsBidding();
    expect(room.move(DEV, { type: "draft", word: "OX" })).toBe("ok");
    expect(room.room.play.pages[0].at(-1)).toMatchObject({ by: 0, person: DEV });
  });

  test("has suggestions from the others, each person's latest, for that lot only", () => {
    const room = twoTeamsBidding();
    const suggest = (by, move) => room.send(by, { type: "suggest", match: 1, move });
    const bid = { type: "bid", lot: 1, amount: 4 };
    suggest(CAT, { type: "pass", lot: 1 });
    expect([suggest(CAT, bid), suggest(ANN, bid), suggest(DEV, { type: "draft", word: "OX" })]).toEqual([
      "ok",
      "nothing-to-suggest",
      "nothing-to-suggest",
    ]);
    expect([BEN, 5, ANN].map((id) => suggestionsFor(room.room, id))).toEqual([
      [{ by: CAT, move: bid }],
      [],
      [],
    ]);
    holder(room);
    expect(suggestionsFor(room.room, BEN)).toEqual([]);
  });
});
