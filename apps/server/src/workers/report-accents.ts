import type { Language } from "@going-once/languages";
import type { ClassReport } from "@going-once/rules";
import { spellingOf } from "@going-once/words";

/** Tiles have no accents, but a teacher wants to read the lesson's words as they are written. */
export async function withAccents(report: ClassReport, language: Language): Promise<ClassReport> {
  const { teams, lesson } = report;
  if (!lesson) return report;
  const words = [...lesson.made, ...lesson.unmade.map(({ word }) => word)];
  const spellings = new Map(
    await Promise.all(words.map(async (word) => [word, await spellingOf(word, language)] as const)),
  );
  const spelt = (word: string): string => spellings.get(word) ?? word;
  const respelt = <Each extends { word: string }>(each: Each): Each => ({ ...each, word: spelt(each.word) });
  return {
    teams: teams.map((team) => ({ ...team, words: team.words.map(respelt) })),
    lesson: { made: lesson.made.map(spelt), unmade: lesson.unmade.map(respelt) },
  };
}
