import { ENGLISH } from "@going-once/languages";
import { useEffect, useState } from "react";
import { api } from "../../../api/site.ts";

/** So many of the longest words still fit in a request. */
const MOST_ASKED = 30;

interface Batch {
  readonly language: string;
  readonly words: string[];
  readonly spellings: Promise<readonly string[]>;
}

const asked = new Map<string, Promise<string>>();
let open: Batch | null = null;

/** Words that are drawn together are asked for together. */
function batchFor(language: string): Batch {
  if (open?.language === language && open.words.length < MOST_ASKED) return open;
  const words: string[] = [];
  const spellings = Promise.resolve().then(async () => {
    open = null;
    const reply = await api.spellings(language, words);
    return reply.ok ? reply.value.spellings : [];
  });
  open = { language, words, spellings };
  return open;
}

function lookUp(word: string, language: string): Promise<string> {
  const batch = batchFor(language);
  const place = batch.words.push(word) - 1;
  return batch.spellings.then((spellings) => spellings[place] ?? word);
}

/** A word with its accents, once the server has said: CŒUR for COEUR. `language` is the game's. */
export function useSpelling(word: string, language: string): string {
  const key = `${language} ${word}`;
  const [found, setFound] = useState<{ key: string; spelling: string } | null>(null);
  useEffect(() => {
    if (language === ENGLISH.id) return;
    const spelling = asked.get(key) ?? lookUp(word, language);
    asked.set(key, spelling);
    let isCurrent = true;
    void spelling.then((text) => isCurrent && setFound({ key, spelling: text }));
    return () => {
      isCurrent = false;
    };
  }, [key, word, language]);
  return found?.key === key ? found.spelling : word;
}
