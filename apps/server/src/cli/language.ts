import { ENGLISH, type Language, languageIds, languageOf } from "@going-once/languages";
import { InvalidArgumentError, Option } from "commander";
import { either } from "./house-rules.ts";

export function languageOption(): Option {
  const parse = (text: string): Language => {
    const id = languageIds().find((each) => each.toLowerCase() === text.trim().toLowerCase());
    if (!id) throw new InvalidArgumentError(`Choose ${either(languageIds())}.`);
    return languageOf(id);
  };
  return new Option("--language <id>", `the language of the words: ${either(languageIds())}`)
    .argParser(parse)
    .default(ENGLISH, ENGLISH.id);
}
