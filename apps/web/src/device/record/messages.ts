import { defineMessages } from "@going-once/rules";

/** @public Why a record was not taken from a file or a link. */
export const MESSAGES = defineMessages("your-record", {
  "too-large":
    "That file is too large to be a saved record. Choose the one whose name begins with going-once-record.",
  unreadable: "The browser could not read that file. Choose it again.",
  "not-a-record": "That file is not a saved record. Choose the one whose name begins with going-once-record.",
  "a-game":
    "That file is one exported game, not a saved record. Choose the one whose name begins with going-once-record.",
  newer: "That record was saved by a newer version of Going Once. Load it on the site that saved it.",
  "cut-short":
    "That record’s file is cut short or has been edited. Nothing was loaded. Save it again on the other device.",
  damaged:
    "That record’s file is damaged, at {where}. Nothing was loaded. Save it again on the other device.",
  "bad-link":
    "The record in this link is cut short or damaged, so it was not loaded. Make a new link, or move it as a file.",
});

export const { refuse } = MESSAGES;
