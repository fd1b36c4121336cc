import { ENGLISH } from "@going-once/languages";
import { expect, test } from "vitest";
import { asTiles } from "../model/letters.ts";
import { moveSchema } from "../model/schemas.ts";
import { answer } from "./queries.ts";

const dictionary = { language: "en", has: (word) => word === "GAVEL", isBarred: () => false };

test.each(["ＧＡＶＥＬ", "ｇａｖｅｌ\u3000", " gaＶel"])(
  "%j is GAVEL in the field, a move and a query",
  (word) => {
    expect(asTiles(word, ENGLISH)).toBe("GAVEL");
    for (const type of ["draft", "word", "break", "appeal"])
      expect(moveSchema.parse({ type, word })).toEqual({ type, word: "GAVEL" });
    expect(answer({ type: "word", word }, { dictionary })).toEqual({ word: "GAVEL", listed: true });
  },
);
