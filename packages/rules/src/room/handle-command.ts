// What each command does, once its sender is known to be allowed it.

import type { RoomDictionary } from "../core/dictionary.ts";
import { accept, type Result } from "../core/result.ts";
import { announce, react, say } from "./chat/chat.ts";
import { isInCrowd } from "./chat/crowd.ts";
import { drawSeats, setWantsSeat, withWaitingSeated } from "./lobby/draw.ts";
import { hasSeatForBot } from "./lobby/lineup.ts";
import { passRole } from "./lobby/roles.ts";
import { changeOptions, choosePreset } from "./lobby/settings.ts";
import { afterBriefing, markReady } from "./match/briefing.ts";
import { clearTable, feedGame, startMatch } from "./match/match.ts";
import { makeMove, suggestMove } from "./match/move.ts";
import { seatBot, seatPerson, shareSeat } from "./match/seats.ts";
import { setSound, skipFinale } from "./match/show.ts";
import { setHeld, setPaused } from "./match/stops.ts";
import { makeHost } from "./membership/attendance.ts";
import { answerClaim } from "./membership/devices.ts";
import { withoutRudeness } from "./membership/family.ts";
import { remove, rename, setWish } from "./membership/membership.ts";
import { withPickedNames } from "./membership/renaming.ts";
import type { Command, CommandOf } from "./model/commands.ts";
import type { CommandInput } from "./model/inputs.ts";
import { message, refuse } from "./model/messages.ts";
import type { Match, Outcome, Person, Room, Switches } from "./model/state.ts";
import { withBot } from "./people/bots.ts";
import { noteFirstTime } from "./people/first-timers.ts";
import { isOnlineHuman, personOf, runningMatch } from "./people/people.ts";
import { joinTeam, makeTeams, nameTeam } from "./teams/teams.ts";

export function withoutEvents(result: Result<Room>): Outcome {
  return result.ok ? accept({ room: result.value, events: [] }) : result;
}

export function handleCommand(room: Room, by: Person, input: CommandInput): Outcome {
  const { command, dictionary, deal, chance } = input;
  const match = runningMatch(room);
  switch (command.type) {
    case "move":
    case "suggest":
    case "end":
    case "pause":
    case "hold":
    case "ready":
    case "begin":
    case "seat":
    case "share-seat":
    case "seat-bot":
      return match?.number === command.match
        ? handleInMatch(room, match, by, command, dictionary)
        : refuse("no-game");
    case "start":
      if (match) return refuse("game-running");
      return deal && command.match === room.matchesStarted + 1
        ? startMatch(room, command, deal, dictionary)
        : refuse("late");
    case "preset": {
      const chosen = match ? refuse("game-running") : choosePreset(room, command);
      return withoutEvents(chosen.ok ? accept(withSwitchesApplied(room, chosen.value, input)) : chosen);
    }
    case "make-teams":
    case "draw-seats":
      if (match) return refuse("game-running");
      if (chance === undefined) return refuse("late");
      return withoutEvents(
        command.type === "make-teams"
          ? makeTeams(room, command.count, chance)
          : drawSeats(room, by, command.count, chance),
      );
    case "name-team":
      return withoutEvents(nameTeam(room, command.team, command.name));
    case "want-seat":
      return withoutEvents(setWantsSeat(room, by, command.on));
    case "game":
    case "options":
    case "add-bot":
    case "lobby":
    case "drop-word-list":
      return match ? refuse("game-running") : withoutEvents(handleBetweenMatches(room, command));
    case "join-team":
    case "wish":
    case "rename":
    case "remove":
    case "host":
    case "answer-claim":
      return withoutEvents(handleAboutPerson(room, by, command));
    case "skip-finale":
      return withoutEvents(skipFinale(room, command.match));
    case "sound":
      return withoutEvents(setSound(room, by, command.on));
    case "first-time":
      return withoutEvents(noteFirstTime(room, by, command.games));
    case "role":
      return withoutEvents(passRole(room, command));
    case "switch": {
      if (room.switches[command.name] === command.on) return refuse("no-change");
      const switched = { ...room, switches: { ...room.switches, [command.name]: command.on } };
      return withoutEvents(accept(withSwitchesApplied(room, switched, input)));
    }
    case "chat":
    case "react":
      if (!room.switches.talk) return refuse("talk-off");
      if (command.type === "react")
        return withoutEvents(accept(react(room, { by: by.id, emoji: command.emoji })));
      if (!room.switches.crowdTalk && isInCrowd(by, room.host, room.match)) return refuse("talk-off.crowd");
      return withoutEvents(accept(say(room, by, command.text)));
  }
}

/** A switch that has just come on also reaches what is already in the room. */
function withSwitchesApplied(before: Room, room: Room, { isRude }: CommandInput): Room {
  const cameOn = (name: keyof Switches): boolean => room.switches[name] && !before.switches[name];
  const clean = isRude && cameOn("family") ? withoutRudeness(room, isRude) : room;
  return cameOn("pickNames") ? withPickedNames(clean) : clean;
}

function handleInMatch(
  room: Room,
  match: Match,
  by: Person,
  command: CommandOf<
    "move" | "suggest" | "end" | "pause" | "hold" | "ready" | "begin" | "seat" | "share-seat" | "seat-bot"
  >,
  dictionary: RoomDictionary,
): Outcome {
  switch (command.type) {
    case "move":
      return makeMove(room, match, by, command.move, dictionary);
    case "suggest":
      return withoutEvents(suggestMove(room, match, by, command.move));
    case "end":
      return feedGame(announce(room, message("ended-early"), { by }), { kind: "end" });
    case "pause":
      return withoutEvents(setPaused(room, match, command.paused));
    case "hold":
      return withoutEvents(setHeld(room, match, by, command.held));
    case "ready":
      return withoutEvents(markReady(room, match, by));
    case "begin":
      if (!match.briefing) return refuse("no-briefing");
      return withoutEvents(accept({ ...room, match: afterBriefing(match, room.at) }));
    case "seat":
    case "share-seat": {
      const person = personOf(room, command.person);
      if (!person) return refuse("no-such-person");
      const { type, seat } = command;
      return withoutEvents(
        type === "seat" ? seatPerson(room, match, seat, person) : shareSeat(room, match, seat, by, person),
      );
    }
    case "seat-bot":
      return withoutEvents(seatBot(room, match, command.seat, command.level));
  }
}

function handleBetweenMatches(
  room: Room,
  command: CommandOf<"game" | "options" | "add-bot" | "lobby" | "drop-word-list">,
): Result<Room> {
  switch (command.type) {
    case "game":
      return command.game === room.game
        ? refuse("no-change")
        : accept(withWaitingSeated({ ...clearTable(room), game: command.game, asked: {} }));
    case "options":
      return changeOptions(room, command);
    case "add-bot":
      return hasSeatForBot(room) ? accept(withBot(room, command.level, "play")) : refuse("table-full");
    case "lobby":
      return room.match?.number === command.match ? accept(clearTable(room)) : refuse("no-game");
    case "drop-word-list":
      return room.wordList ? accept({ ...room, wordList: null }) : refuse("no-change");
  }
}

function handleAboutPerson(
  room: Room,
  by: Person,
  command: Exclude<Extract<Command, { person: number }>, { type: "seat" | "share-seat" }>,
): Result<Room> {
  const person = personOf(room, command.person);
  if (!person) return refuse("no-such-person");
  switch (command.type) {
    case "wish":
      return setWish(room, by, person, command.wish);
    case "rename":
      return rename(room, by, person, command.name);
    case "join-team":
      // Somebody who changed teams in a game would take its secrets with them.
      return runningMatch(room) ? refuse("game-running") : joinTeam(room, by, person, command.team);
    case "remove":
      return remove(room, by, person);
    case "answer-claim":
      return answerClaim(room, person, command);
    case "host":
      if (person.id === room.host) return refuse("no-change");
      if (person.kind !== "human") return refuse("not-a-human");
      return isOnlineHuman(person) ? accept(makeHost(room, person)) : refuse("person-offline");
  }
}
