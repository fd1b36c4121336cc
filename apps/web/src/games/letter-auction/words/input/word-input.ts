import { isSpellable, languageOf } from "@going-once/languages";
import { asTiles, SHORTEST_WORD } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useState } from "react";
import * as z from "zod/mini";
import { readStored } from "../../../../device/storage.ts";
import { useStoredState } from "../../../../device/stored-state.ts";
import { play } from "../../../../ui/effects/sound.ts";
import type { Props } from "../../props.ts";

/** The word being built. It outlives a reload, and the end of the auction. */
export interface WordInput {
  readonly key: string;
  readonly text: string;
  /** The text as tiles; empty if it cannot be. */
  readonly word: string;
  readonly problem: string | null;
  /** Null until the dictionary has answered. */
  readonly listed: boolean | null;
  setText(text: string): void;
  submit(type: "word" | "draft" | "appeal"): void;
}

/** Long enough to skip most half-typed words, short enough to feel immediate. */
const TYPING_MS = 80;
const RETRY_MS = 1500;

function useListed(word: string, ask: Props["ask"]): boolean | null {
  const [answers, setAnswers] = useState<ReadonlyMap<string, boolean>>(new Map());
  const lookUp = useEffectEvent((wanted: string) => ask({ type: "word", word: wanted }));
  const listed = answers.get(word) ?? null;
  useEffect(() => {
    if (listed !== null || word.length < SHORTEST_WORD) return;
    let current = true;
    async function check(): Promise<void> {
      const reply = await lookUp(word);
      if (reply.ok) setAnswers((known) => new Map(known).set(word, reply.value.listed));
      else if (current) timer = setTimeout(check, RETRY_MS);
    }
    let timer = setTimeout(check, TYPING_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [word, listed]);
  return listed;
}

export function useWordInput({ table, storageKey, ask, send }: Props): WordInput {
  const key = `${storageKey}:word`;
  const [text, setText] = useStoredState(key, z.string(), "");
  const language = languageOf(table.rules.language);
  const letters = asTiles(text, language);
  const isOneWord = isSpellable(letters, language);
  const word = isOneWord ? letters : "";
  const listed = useListed(word, ask);

  async function submit(type: "word" | "draft" | "appeal"): Promise<void> {
    setText("");
    const answer = await send({ type, word });
    if (answer.ok) play(type === "word" ? "word" : "card");
    // A refused word is put back in the field, unless the player has begun another.
    else if (!readStored(key, z.string())) setText(text);
  }

  const [first, last] = [language.alphabet.charAt(0), language.alphabet.slice(-1)];
  const problem = isOneWord ? null : t`One word, of the letters ${first} to ${last}.`;
  return { key, text, word, problem, listed, setText, submit };
}
