// What a game takes from the dictionary at its start: the commissions.
import * as z from "zod/mini";
import type { DealtWords } from "../../../core/dictionary.ts";
import type { Start } from "../../../core/game.ts";
import { randomFrom } from "../../../core/random.ts";
import { accept, type Result } from "../../../core/result.ts";
import { drawTiles } from "../model/deck.ts";
import { holds, type Letters, sorted } from "../model/letters.ts";
import { refuse } from "../model/messages.ts";
import { type Options, RANGES } from "../model/options.ts";
import type { RuleSet } from "../model/rule-set.ts";
import { dealCommissions } from "./deal.ts";
import { dealLesson, MOST_LESSON_WORDS } from "./lesson.ts";

/** Well above what any rule set deals. A rack's commissions are tried in every combination. */
export const MOST_COMMISSIONS = 6;

const word = z.string().check(z.regex(/^\p{Lu}{2,}$/u));

export const drawnSchema = z.object({
  /** By seat. */
  commissions: z.array(z.array(word).check(z.maxLength(MOST_COMMISSIONS))),
  /** With lesson words: the whole list, and the tiles that were drawn for it, before their lots are shuffled. */
  lesson: z.optional(z.object({ words: z.array(word), tiles: word.check(z.maxLength(RANGES.tiles.max)) })),
});

export type Drawn = z.infer<typeof drawnSchema>;

interface AuctionStart extends Pick<Start<never>, "participants" | "seed"> {
  readonly options: Options;
  readonly ruleSet: RuleSet;
}

function isDealt({ commissions, guided }: Options): boolean {
  return commissions && !guided;
}

function tilesInPlay({ options, seed, ruleSet }: AuctionStart): Letters {
  return sorted(drawTiles(ruleSet, options.tiles, randomFrom(seed)));
}

/** It has a random stream of its own, and sees no order, so the shuffle is the same with commissions or without. */
export function draw(start: AuctionStart, dictionary: DealtWords): Result<Drawn | null> {
  if (!isDealt(start.options)) return accept(null);
  const { options, participants, ruleSet, seed } = start;
  const random = randomFrom(`${seed} commissions`);
  const list = options.lessonWords ? dictionary.hostList() : null;
  if (list) {
    if (list.size > MOST_LESSON_WORDS)
      return refuse("cannot-start.lesson-long-list", { most: MOST_LESSON_WORDS });
    const words = [...list.playable()];
    const dealt = dealLesson(words, options.tiles, participants.seats.length, ruleSet, random);
    return dealt.ok
      ? accept({ commissions: dealt.value.commissions, lesson: { words, tiles: dealt.value.tiles } })
      : dealt;
  }
  const { lengths } = ruleSet.commissions;
  const tiles = tilesInPlay(start);
  const words = dictionary.familiarWords(tiles, Math.max(...lengths));
  const commissions = dealCommissions(tiles, words, lengths, participants.seats.length, random);
  return commissions.flat().length > 0 ? accept({ commissions }) : refuse("cannot-start.commissions");
}

export function fits(start: AuctionStart, drawn: Drawn | null): boolean {
  if (drawn === null || !isDealt(start.options)) return drawn === null && !isDealt(start.options);
  const { commissions, lesson } = drawn;
  if (commissions.length !== start.participants.seats.length) return false;
  const words = commissions.flat();
  if (lesson) {
    return (
      start.options.lessonWords &&
      commissions.every((set) => new Set(set).size === set.length) &&
      words.every((each) => lesson.words.includes(each)) &&
      holds(lesson.tiles, words.join(""))
    );
  }
  const tiles = tilesInPlay(start);
  return new Set(words).size === words.length && words.every((each) => holds(tiles, each));
}

/** The teacher's whole list, from a match's `drawn`. Empty for a game without lesson words. */
export function lessonWordsOf(drawn: unknown): readonly string[] {
  return drawnSchema.safeParse(drawn).data?.lesson?.words ?? [];
}
