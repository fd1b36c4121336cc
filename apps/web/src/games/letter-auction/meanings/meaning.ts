import type { WordMeaning } from "@going-once/protocol";
import { useEffect, useState } from "react";
import { api } from "../../../api/site.ts";

export type Meaning =
  | { readonly status: "loading" | "none" | "failed" }
  | ({ readonly status: "found" } & NonNullable<WordMeaning["meaning"]>);

/** Only English words have meanings. */
export function hasMeanings(language: string): boolean {
  return language === "en";
}

const known = new Map<string, Meaning>();

/** Looks a word up, once a page. `language` is the game's. With no word, or in another language, there is none. */
export function useMeaning(word: string | null, language = "en"): Meaning {
  const wanted = hasMeanings(language) ? word : null;
  const [answer, setAnswer] = useState<{ word: string; meaning: Meaning } | null>(null);
  useEffect(() => {
    if (wanted === null || known.has(wanted)) return;
    let isCurrent = true;
    void api.meaning(wanted).then((reply) => {
      const found = reply.ok && reply.value.meaning;
      const meaning: Meaning = found
        ? { status: "found", ...found }
        : { status: reply.ok ? "none" : "failed" };
      if (reply.ok) known.set(wanted, meaning);
      if (isCurrent) setAnswer({ word: wanted, meaning });
    });
    return () => {
      isCurrent = false;
    };
  }, [wanted]);
  if (wanted === null) return { status: "none" };
  return known.get(wanted) ?? (answer?.word === wanted ? answer.meaning : { status: "loading" });
}
