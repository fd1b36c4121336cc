// What a teacher is told about a finished game.
import * as z from "zod/mini";
import { nth } from "../core/lists.ts";
import type { Seat } from "../core/participants.ts";
import { whole } from "../core/schemas.ts";
import { GAMES } from "../games/registry.ts";
import type { Replay } from "./record.ts";
import { creditedIn, creditedPlayer } from "./seat-history.ts";

export const attemptSchema = z.object({ person: whole, seat: whole, word: z.string(), code: z.string() });

/** A word that a pupil offered, and the code of its refusal. */
export type Attempt = z.infer<typeof attemptSchema>;

export interface ClassReport {
  /** In seat order. */
  readonly teams: readonly TeamReport[];
  /** Null for a game without lesson words. `dealt` says that some team had it as a commission. */
  readonly lesson: {
    readonly made: readonly string[];
    readonly unmade: readonly { readonly word: string; readonly dealt: boolean }[];
  } | null;
}

export interface TeamReport {
  readonly name: string;
  /** Everyone who sat in it. */
  readonly people: readonly string[];
  readonly score: number;
  readonly won: boolean;
  readonly words: readonly {
    readonly word: string;
    readonly score: number;
    /** Who entered it. Null for a bot's, and for a commission that was laid for the team. */
    readonly by: string | null;
    readonly isLessonWord: boolean;
  }[];
  /** `code` is the refusal's. */
  readonly refused: readonly { readonly word: string; readonly by: string; readonly code: string }[];
}

/** The logged moves that named a word. */
function wordMoves({
  record,
}: Replay): { seat: unknown; person: number | undefined; word: string; listed: boolean }[] {
  return record.inputs.flatMap((input) => {
    const word = input.kind === "move" ? GAMES[record.game].wordIn(input.move) : null;
    return input.kind === "move" && word !== null
      ? [{ seat: input.by, person: input.person, word, listed: input.listed === true }]
      : [];
  });
}

const unmarked = (word: string): string => word.normalize("NFD").replace(/\p{M}/gu, "");

/** A lesson word without one of its marks is a misspelling, whatever else it spells: ANO for AÑO. */
export function reasonFor(
  { word, code }: Pick<Attempt, "word" | "code">,
  lessonWords: readonly string[],
): string {
  const isSlip = code === "rude" && lessonWords.some((each) => unmarked(each) === unmarked(word));
  return isSlip ? "not-in-dictionary" : code;
}

export function classReport(replay: Replay, attempts: readonly Attempt[]): ClassReport {
  const { record, states, tally } = replay;
  const rules = GAMES[record.game].words;
  const end = states.at(-1);
  const moves = wordMoves(replay);
  const listed = rules?.lessonWords(record.drawn) ?? [];
  const pupil = (id: number | undefined): string | null =>
    record.people.find((person) => person.id === id && person.bot === null)?.name ?? null;

  function teamReport(seat: Seat): TeamReport {
    const made = rules?.madeBy(end, seat) ?? [];
    const own = moves.filter((move) => move.seat === seat);
    // A word that the dictionary lacks is logged only when it is put to the table.
    const appealed = own.flatMap(({ person, word, listed }) =>
      listed || person === undefined ? [] : [{ person, word, code: "not-in-dictionary" }],
    );
    const refused = [...attempts.filter((attempt) => attempt.seat === seat), ...appealed]
      .filter(({ word }) => !made.some((each) => each.word === word))
      .filter(
        ({ person, word }, at, all) =>
          at === all.findIndex((each) => each.person === person && each.word === word),
      );
    const sat = new Set(record.seatings.flatMap(({ seats }) => creditedIn(nth(seats, seat))));
    return {
      name: creditedPlayer(record, seat).name,
      people: [...sat].flatMap((id) => pupil(id) ?? []),
      score: nth(tally.scores, seat),
      won: !tally.early && tally.winners.includes(seat),
      words: made.map(({ word, score }) => ({
        word,
        score,
        by: pupil(own.findLast((move) => move.word === word)?.person),
        isLessonWord: listed.includes(word),
      })),
      refused: refused.map(({ person, word, code }) => ({
        word,
        by: pupil(person) ?? "",
        code: reasonFor({ word, code }, listed),
      })),
    };
  }

  const seats = [...tally.scores.keys()];
  const teams = seats.map(teamReport);
  const made = new Set(teams.flatMap(({ words }) => words.map(({ word }) => word)));
  const dealt = new Set(seats.flatMap((seat) => rules?.dealtTo(end, seat) ?? []));
  const lesson = {
    made: listed.filter((word) => made.has(word)),
    unmade: listed.filter((word) => !made.has(word)).map((word) => ({ word, dealt: dealt.has(word) })),
  };
  return { teams, lesson: listed.length > 0 ? lesson : null };
}
