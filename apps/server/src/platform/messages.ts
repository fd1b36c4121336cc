import { defineMessages } from "@going-once/rules";

/** @public What the server refuses by itself, before or apart from the rules. */
export const MESSAGES = defineMessages("server", {
  "malformed.address": "The request's path or Host header is malformed.",
  "malformed.request": "The request is malformed. {problem}",
  "malformed.cut-off": "The request was cut off.",
  "malformed.not-json": "The request's body is not JSON.",
  "malformed.message": "That message is malformed. {problem}",
  "malformed.message-type": "That is no type of message. Send one of the protocol’s, as bytes of JSON.",
  "too-large.request":
    "That is too large. The most that this server takes is {size} {unit, select, MiB {MiB} KiB {KiB} other {bytes}}.",
  "too-large.message": "That message is too large. It can have {bytes} bytes.",
  "too-large.word": "A word has {letters} letters at most.",
  "too-fast": "That is too many at once. Wait a moment, and try again.",
  "too-fast.codes": "Too many wrong room codes. Wait a minute, and try again.",
  "too-fast.rooms": "Too many new rooms. Wait a minute.",
  "too-fast.lists": "Too many word lists. Wait a minute, and try again.",
  "bad-origin": "This request came from another site.",
  "not-found": "There is nothing at this address.",
  "no-such-room": "There is no room with that code.",
  "no-such-game": "There is no game at this link. It may have expired.",
  "no-such-address": "This server does not have that address now.",
  "host-only.address": "Only the host can choose the link's address.",
  "unknown-token": "Your place in this room is gone: you were removed, or have moved to another device.",
  "awaiting-approval": "Waiting for the host to let you in.",
  "awaiting-approval.nobody": "Nobody is in the room to let you in.",
  rude: "The family switch is on, and that is not allowed.",
  "rude.name": "Choose another name for this room.",
  "small-dictionary": "With only {words} words in the dictionary, few racks will make any. Add them instead?",
  "lists-full": "This server has no room for more word lists.",
  "room-damaged": "This room's stored game is damaged, and cannot be opened. Its data has been kept.",
  "room-too-new": "This room was stored by a newer version of Going Once.",
  "game-damaged": "This game's record is damaged.",
  "storage-failed": "The server cannot save right now, so that was not done. Try again shortly.",
  "storage-failed.health": "The database cannot be written.",
  unavailable: "The server cannot do that right now. Try again shortly.",
  "unavailable.redis": "Redis cannot be reached.",
  "unavailable.redis-refuses": "Redis refuses this server’s commands.",
  "unavailable.other-process": "Another process is using the database, and the two share no Redis.",
  "server-error": "The server made a mistake, and that was not done.",
});

export const { refuse } = MESSAGES;
