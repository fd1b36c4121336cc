// The text of docs/protocol-reference.md.
import * as protocol from "@going-once/protocol";
import { GAMES, type MessageTable } from "@going-once/rules";
import { type CompiledMessage, compileMessage } from "@lingui/message-utils/compileMessage";
import * as z from "zod/mini";
import { MESSAGES as SERVER } from "../../apps/server/src/platform/messages.ts";
import { MESSAGES as TEXT } from "../../packages/protocol/src/messages.ts";
import { MESSAGES as CROWD } from "../../packages/rules/src/crowd/messages.ts";
import { MESSAGES as HOURGLASS } from "../../packages/rules/src/games/hourglass/model/messages.ts";
import { MESSAGES as AUCTION } from "../../packages/rules/src/games/letter-auction/model/messages.ts";
import { MESSAGES as ROOM } from "../../packages/rules/src/room/model/messages.ts";
import { MESSAGES as LIST } from "../../packages/words/src/list/messages.ts";
import { block, code, type Schema, table } from "./markdown.ts";
import { readTypes } from "./read-types.ts";

export const REFERENCE = new URL("../../docs/protocol-reference.md", import.meta.url);

const TABLES: readonly Pick<MessageTable, "sources">[] = [
  SERVER,
  TEXT,
  ROOM,
  CROWD,
  AUCTION,
  HOURGLASS,
  LIST,
];

/** A table of messages does not say which of them are refusals. */
const NOT_REFUSALS = [
  /^room\.(new-host|host-back|made-spectator|seats-filled|left|removed|moved-device|ended-early|seat-taken|seat-shared)$/,
  /^letter-auction\.(gavel-taken|gavel-to-clock|classic|quick|party)$/,
  /^hourglass\.(classic|three-rounds)$/,
  /^list\.skipped\./,
];
/** No client is sent these keys. */
const NOT_SENT = /^[\w-]+\.(name|not-due|small-dictionary|layout\..+)$/;

export function readSentTypes(): Map<string, Schema> {
  return readTypes(["RouteReplies", "ServerMessages", "Roster", "Limits"]);
}

function accepted(title: string, schema: z.ZodMiniType): string[] {
  const json = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    // The one custom schema is a card's.
    override: ({ zodSchema, jsonSchema }) => {
      if (zodSchema._zod.def.type === "custom") jsonSchema.type = "string";
    },
  });
  return [`### ${title}`, block(json as Schema)];
}

function whatClientsSend(): string[] {
  return [
    ...accepted("POST /api/rooms", protocol.newRoomSchema),
    ...accepted("POST /api/rooms/CODE/people", protocol.joinSchema),
    ...accepted("POST /api/rooms/CODE/claims", protocol.claimSchema),
    ...accepted("POST /api/rooms/CODE/devices", protocol.newDeviceSchema),
    ...accepted("POST /api/rooms/CODE/connections", protocol.connectSchema),
    ...accepted("The query string of PUT /api/rooms/CODE/word-list", protocol.wordListQuerySchema),
    ...accepted("Commands", protocol.wireCommandSchema),
    ...accepted("A spectator's move", protocol.crowdMessageSchema),
    ...Object.values(GAMES).flatMap(({ name, options, move, queries }) => [
      ...accepted(`${name.source} options`, options),
      ...accepted(`${name.source} moves`, move),
      ...(queries ? accepted(`${name.source} queries`, queries.schema) : []),
    ]),
  ];
}

/** The types of one game, or with "" those of none. */
function typesOf(types: Map<string, Schema>, game: string): string[] {
  return [...types]
    .filter(([name]) => name !== "Limits" && name.split(".").slice(0, -1).join() === game)
    .flatMap(([name, schema]) => [`### ${name}`, schema.description ?? "", block(schema)]);
}

function paramsOf(message: CompiledMessage): string[] {
  return message.flatMap((token) => (typeof token === "string" ? [] : [token[0]]));
}

function messages(): string[] {
  const all = TABLES.flatMap(({ sources }) => Object.entries(sources)).filter(([key]) => !NOT_SENT.test(key));
  const isRefusal = ([key]: [string, string]): boolean => !NOT_REFUSALS.some((other) => other.test(key));
  const row = ([key, source]: [string, string]): string[] => {
    return [code(key), [...new Set(paramsOf(compileMessage(source)))].map(code).join(", "), source];
  };
  const refusals = all.filter(isRefusal).map((entry) => [code(entry[0].split(".")[1]), ...row(entry)]);
  return [
    "## Refusals",
    "The English is in ICU syntax.",
    table(["`code`", "`key`", "`params`", "English"], refusals),
    "## Other messages",
    "The chat's notices, the presets' titles, and why a line of a word list was skipped.",
    table(["`key`", "parameters", "English"], all.filter((entry) => !isRefusal(entry)).map(row)),
  ];
}

function limits(types: Map<string, Schema>): string {
  const fields = types.get("Limits")?.properties;
  const rows = Object.entries(protocol.DEFAULT_LIMITS).map(([name, value]) => [
    code(name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)),
    String(value),
    fields?.[name]?.description ?? "",
  ]);
  return table(["setting", "default", "what it counts, and the refusal past it"], rows);
}

export function reference(types: Map<string, Schema>): string {
  const parts = [
    "# Protocol reference",
    "<!-- Made by `npm run docs` from the schemas, types and messages. Change those, not this page. -->",
    "Every shape on the wire. [Protocol](protocol.md) says how they are used. A field with `?` may be left out. A whole is an integer from 0, a map is an object with any keys, and a word may be in either case.",
    "## What a client sends",
    ...whatClientsSend(),
    "## What the server sends",
    ...typesOf(types, ""),
    ...Object.entries(GAMES).flatMap(([id, { name }]) => [`## ${name.source}`, ...typesOf(types, id)]),
    ...messages(),
    "## Limits",
    limits(types),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
