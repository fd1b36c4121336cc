// The record after a link's `#`, which a browser sends to no server. It must fit a QR code that a phone can scan.
import { accept, type Result } from "@going-once/rules";
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import * as z from "zod/mini";
import { addDays, type FirstTry, firstTriesSchema } from "../daily.ts";
import { refuse } from "./messages.ts";
import { recordSchema } from "./record.ts";
import type { Belongings } from "./stored.ts";

/** With a room's link and its pass, a QR code of 105 squares a side or so. */
const MOST_CHARACTERS = 880;
/** What a link keeps, from the most to the least. Totals, bests and the ladder always go. */
const DETAILS = [
  { scores: 30, wholeDays: 7, days: 2000 },
  { scores: 15, wholeDays: 3, days: 2000 },
  { scores: 10, wholeDays: 1, days: 2000 },
  { scores: 5, wholeDays: 1, days: 2000 },
  { scores: 2, wholeDays: 1, days: 2000 },
  { scores: 2, wholeDays: 1, days: 365 },
  { scores: 2, wholeDays: 1, days: 180 },
  { scores: 1, wholeDays: 1, days: 60 },
  { scores: 0, wholeDays: 0, days: 0 },
] as const;

/** Past those that JSON escapes most. */
const FIRST_CODE = 36;
const DAY_MS = 86_400_000;
const [WON, EARLY, LATE] = [1, 2, 4];

/** Earlier days of one language, as columns: days since the one before (or since 1970), scores, and flags. */
const columnsSchema = z.tuple([z.string(), z.string(), z.string(), z.string()]);
const packedSchema = z.tuple([recordSchema, firstTriesSchema, z.array(columnsSchema)]);
type Columns = z.infer<typeof columnsSchema>;

/** What every link would repeat. Links in the wild need it as it is, so a change needs a new version. */
const dictionary = strToU8(
  '{"letter-auction":{"counts":[{"device":"","games":1,"wins":1}],"bestScore":1,"bestWord":{"word":"","points":1},' +
    '"beaten":["beginner","easy","casual","medium","strong","hard"],"scores":[{"id":"","minute":30,"score":1,' +
    '"won":true}]},"hourglass":{"bestWord":null,[{"date":"2027-","language":"en","startedAt":18,"onTheDay":true,' +
    '"room":"","result":{"score":1,"won":false,"early":false,"review":"',
);

/** A character a number, which packs far smaller than digits and commas. Odd codes are numbers below zero. */
function toText(numbers: readonly number[]): string {
  return String.fromCharCode(
    ...numbers.map((number) => FIRST_CODE + (number < 0 ? -2 * number - 1 : 2 * number)),
  );
}

function fromText(text: string): number[] {
  const codes = text.split("").map((character) => character.charCodeAt(0) - FIRST_CODE);
  return codes.map((code) => (code % 2 ? -(code + 1) / 2 : code / 2));
}

function toColumns(language: string, tries: readonly FirstTry[]): Columns {
  const done = tries.flatMap(({ result, ...rest }) =>
    result && rest.language === language ? [{ ...rest, ...result }] : [],
  );
  const days = done.map(({ date }) => Date.parse(date) / DAY_MS);
  return [
    language,
    toText(days.map((day, at) => day - (days[at - 1] ?? 0))),
    toText(done.map(({ score }) => score)),
    toText(
      done.map(({ won, early, onTheDay }) => (won ? WON : 0) + (early ? EARLY : 0) + (onTheDay ? 0 : LATE)),
    ),
  ];
}

function fromColumns([language, ...columns]: Columns): FirstTry[] {
  const [gaps = [], scores = [], flags = []] = columns.map(fromText);
  let day = 0;
  return gaps.map((gap, at) => {
    day += gap;
    const has = (flag: number): boolean => ((flags[at] ?? 0) & flag) > 0;
    return {
      date: addDays("1970-01-01", day),
      language,
      // No earlier than it can have been in any time zone, so that the whole result wins if the two ever meet.
      startedAt: has(LATE) ? Number.MAX_SAFE_INTEGER : (day + 1.5) * DAY_MS,
      onTheDay: !has(LATE),
      room: "",
      result: { score: scores[at] ?? 0, won: has(WON), early: has(EARLY), review: "" },
    };
  });
}

const latest = <Item>(items: readonly Item[], count: number): Item[] =>
  items.slice(Math.max(0, items.length - count));

function pack({ record, daily }: Belongings, { scores, wholeDays, days }: (typeof DETAILS)[number]): string {
  const standings = Object.entries(record).map(([game, each]) => [
    game,
    { ...each, scores: latest(each.scores, scores) },
  ]);
  const whole = latest(daily, wholeDays);
  const earlier = latest(daily.slice(0, daily.length - whole.length), days);
  const columns = [...new Set(earlier.map(({ language }) => language))].map((each) =>
    toColumns(each, earlier),
  );
  const bytes = zlibSync(strToU8(JSON.stringify([Object.fromEntries(standings), whole, columns])), {
    level: 9,
    dictionary,
  });
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export interface LinkedRecord {
  /** What to put after the `#`. */
  readonly text: string;
  readonly hasEveryDay: boolean;
}

/** Null if there is nothing to move, or no way to make it fit. */
export function recordForLink(belongings: Belongings): LinkedRecord | null {
  const { record, daily } = belongings;
  if (Object.keys(record).length + daily.length === 0) return null;
  for (const detail of DETAILS) {
    const packed = pack(belongings, detail);
    if (packed.length > MOST_CHARACTERS) continue;
    // The version comes last, since a chat program would drop a last dash or underscore.
    const fragment = `record=${packed}.1`;
    return { text: fragment, hasEveryDay: daily.length <= detail.wholeDays + detail.days };
  }
  return null;
}

/** Null if the link has no record. */
export function recordInLink(hash: string): Result<Belongings> | null {
  const [found, packed] = /[#&]record=(?:([\w-]{1,2000})\.1(?!\d))?/.exec(hash) ?? [];
  if (!found) return null;
  try {
    const bytes = strToU8(atob(packed?.replaceAll("-", "+").replaceAll("_", "/") ?? ""), true);
    const [record, whole, columns] = packedSchema.parse(
      JSON.parse(strFromU8(unzlibSync(bytes, { dictionary }))),
    );
    return accept({ record, daily: firstTriesSchema.parse([...columns.flatMap(fromColumns), ...whole]) });
  } catch {
    return refuse("bad-link");
  }
}
