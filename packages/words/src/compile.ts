// Writes `data/` from each language's sources. The project's set-up runs it.
import { LANGUAGES, type Sources } from "@going-once/languages";
import { compileLanguage } from "./compile-language.ts";

for (const language of LANGUAGES) {
  const folder: { sources(): Sources } = await import(`@going-once/languages/${language.id}/sources`);
  compileLanguage(language, folder.sources());
}
