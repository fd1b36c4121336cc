import { alphabetically, type Language } from "@going-once/languages";
import { nth } from "@going-once/rules";
import * as z from "zod/mini";
import { useStoredState } from "../../../../device/stored-state.ts";
import type { WordInput } from "../input/word-input.ts";
import { arranged, claimed, moved } from "./rack.ts";

export interface RackControls {
  readonly rack: string;
  /** The place in the rack of each letter of the word; -1 for one that the rack lacks. */
  readonly taken: readonly number[];
  /** Adds this tile to the end of the word, or takes it out again. */
  toggle(place: number): void;
  /** Puts this tile into the word, before the letter at `before`. */
  insert(place: number, before: number): void;
  move(from: number, to: number): void;
  sort(): void;
  shuffle(): void;
  /** Drops the word's tiles from the stored order, so that of equal letters the tapped ones leave the rack. */
  release(): void;
}

const layoutSchema = z.object({ order: z.string(), tapped: z.array(z.int()) });

export function useRackControls(
  storageKey: string,
  loose: string,
  input: WordInput,
  language: Language,
): RackControls {
  const [{ order, tapped }, keep] = useStoredState(`${storageKey}:rack`, layoutSchema, {
    order: "",
    tapped: [],
  });
  const rack = arranged(order, loose);
  const places = [...[...rack].keys()];
  const taken = claimed(rack, input.word, tapped);
  const picks = [...input.word].map((letter, at) => ({ letter, place: nth(taken, at) }));
  const lettersAt = (some: readonly number[]): string => some.map((place) => rack[place]).join("");

  function spell(next: typeof picks): void {
    input.setText(next.map(({ letter }) => letter).join(""));
    keep({ order: rack, tapped: next.map(({ place }) => place) });
  }

  function insert(place: number, before: number): void {
    const pick = { letter: rack.charAt(place), place };
    spell(picks.toSpliced(before, 0, pick).filter((other) => other === pick || other.place !== place));
  }

  function reorder(next: readonly number[]): void {
    keep({ order: lettersAt(next), tapped: taken.map((place) => next.indexOf(place)) });
  }

  function sort(): void {
    const alphabetical = places.toSorted((a, b) => alphabetically(language)(rack.charAt(a), rack.charAt(b)));
    const rank = (place: number): number => (language.vowels.includes(rack.charAt(place)) ? 0 : 1);
    const wasSorted = lettersAt(alphabetical) === rack;
    reorder(wasSorted ? alphabetical.toSorted((a, b) => rank(a) - rank(b)) : alphabetical);
  }

  function shuffle(): void {
    const keys = places.map(() => Math.random());
    reorder(places.toSorted((a, b) => nth(keys, a) - nth(keys, b)));
  }

  return {
    rack,
    taken,
    toggle: (place) =>
      taken.includes(place)
        ? spell(picks.filter((pick) => pick.place !== place))
        : insert(place, picks.length),
    insert,
    move: (from, to) => reorder(moved(places, from, to)),
    sort,
    shuffle,
    release: () => keep({ order: lettersAt(places.filter((place) => !taken.includes(place))), tapped: [] }),
  };
}
