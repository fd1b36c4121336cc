import type { Meaning } from "../../language.ts";
import { isAdult } from "../adult.ts";
import { unfit } from "../unfit.ts";
import type { Entry } from "./entries.ts";
import { EVERYDAY_WORDS } from "./everyday.ts";
import { possibleForms } from "./inflect.ts";
import { IRREGULAR } from "./irregular.ts";
import { SMALL_WORDS } from "./small-words.ts";
import { type Sense, wordNetSenses } from "./wordnet.ts";

/** How WordNet marks, or words, a sense that is coarse or insulting. */
const COARSE =
  /obscen|vulgar|offensive (term|name|word)|derogat|disparag|ethnic.slur|pejorative|street name/i;

function isUnfit(word: string): boolean {
  return unfit.isRude(word) || isAdult(word);
}

function isFit(definition: string): boolean {
  return !COARSE.test(definition) && !(definition.toUpperCase().match(/[A-Z]{3,}/g) ?? []).some(isUnfit);
}

/**
 * How strong a claim a sense has to a form of its word, against that form's own senses. DAYS is DAY's plural
 * before it is "a lifetime", but EVENING is a time before it is a form of EVEN, and BITTER is never from BIT.
 */
function claimOn(form: string, { part, uses }: Sense): number {
  if (part === "adjective") return -1 / (uses + 2);
  if (part === "noun") return form.endsWith("S") || form.endsWith("MEN") ? uses - 0.25 : -0.5;
  return form.endsWith("S") ? uses - 0.5 : Math.min(2, uses / 20 - 0.1);
}

/** One meaning for each word that has one. `written` comes before WordNet. */
export function meaningsWith(written: readonly Entry[]): Map<string, Meaning> {
  const best = new Map<string, { readonly claim: number; readonly meaning: Meaning }>();
  function offer(word: string, claim: number, { word: base, part, text }: Sense | Entry): void {
    if (claim > (best.get(word)?.claim ?? -Infinity))
      best.set(word, { claim, meaning: { base, part, text } });
  }

  const senses = wordNetSenses(isFit).filter(({ word }) => !isUnfit(word));
  for (const sense of senses) {
    // With no count to go by, a word is taken as a noun first.
    offer(sense.word, sense.uses + (sense.part === "noun" ? 0.5 : 0), sense);
    for (const form of possibleForms(sense.word, sense.part)) offer(form, claimOn(form, sense), sense);
  }
  const byKey = new Map(senses.map((sense) => [`${sense.word} ${sense.part}`, sense]));
  for (const [part, forms] of Object.entries(IRREGULAR))
    for (const [form, base] of forms) {
      const sense = byKey.get(`${base} ${part}`);
      if (sense) offer(form, Math.min(4, sense.uses / 4 + 0.75), sense);
    }
  for (const entry of [...SMALL_WORDS, ...EVERYDAY_WORDS, ...written]) {
    offer(entry.word, Infinity, entry);
    // A two-letter word's forms are often words in their own right, as GAS and BUS are.
    for (const form of entry.forms)
      offer(form, entry.word.length > 2 || entry.part === "other" ? 1e6 : -2, entry);
  }
  return new Map([...best].filter(([word]) => !isUnfit(word)).map(([word, { meaning }]) => [word, meaning]));
}
