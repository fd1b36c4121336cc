import { defineMessages } from "@going-once/rules";

/** @public */
export const MESSAGES = defineMessages("client", {
  unreachable: "The server cannot be reached. Check your connection, and try again.",
  offline: "You are offline.",
  closed: "This page is no longer connected to the room.",
  unanswered: "This page left the room before it heard whether that was done.",
  "no-such-room.deleted": "The teacher has deleted this room and its games.",
  "too-large": "That is too long to send.",
});

export const { refuse } = MESSAGES;
