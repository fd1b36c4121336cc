import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

/** Every placeholder's name, at any depth, and the cases of each `select`. Any placeholder may be a plural. */
function placeholders(message: CompiledMessage): string[] {
  return message.flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, type, format] = token;
    const cases = Object.entries(typeof format === "object" ? format : {}).filter(
      ([key]) => key !== "offset",
    );
    return [
      name,
      ...(type === "select" ? cases.map(([key]) => `${name}:${key}`) : []),
      ...cases.flatMap(([, inner]) => placeholders(inner as CompiledMessage)),
    ];
  });
}

const tagsIn = (text: string): string[] => text.match(/<\/?\w+\/?>/g) ?? [];

function isBalanced(tags: readonly string[]): boolean {
  const open: string[] = [];
  for (const tag of tags) {
    if (tag.startsWith("</") && open.pop() !== tag.replace("/", "")) return false;
    if (!tag.includes("/")) open.push(tag);
  }
  return open.length === 0;
}

function differences(wanted: readonly string[], found: readonly string[]): string[] {
  return [
    ...[...new Set(wanted)].filter((each) => !found.includes(each)).map((each) => `lacks ${each}`),
    ...[...new Set(found)].filter((each) => !wanted.includes(each)).map((each) => `adds ${each}`),
  ];
}

/** What is wrong with a translation. `asTiles` is for an example word, whose length the screen counts on. */
export function translationFaults(english: string, translation: string, asTiles = false): string[] {
  if (translation.trim() === "") return ["is missing"];
  if (asTiles && !new RegExp(`^\\p{Lu}{${english.length}}$`, "u").test(translation))
    return [`is not ${english.length} capitals`];
  let compiled: CompiledMessage;
  try {
    compiled = compileMessageOrThrow(translation);
  } catch (error) {
    return [`is not valid ICU: ${String(error).split("\n")[0]}`];
  }
  return [
    ...differences(placeholders(compileMessageOrThrow(english)), placeholders(compiled)),
    ...(lacksOther(compiled) ? ["has a plural with no other"] : []),
    ...differences(tagsIn(english), tagsIn(translation)),
    ...(isBalanced(tagsIn(translation)) ? [] : ["has tags out of order"]),
  ];
}

function lacksOther(message: CompiledMessage): boolean {
  return message.some((token) => {
    if (typeof token === "string" || typeof token[2] !== "object") return false;
    return (
      !("other" in token[2]) ||
      Object.values(token[2]).some((inner) => Array.isArray(inner) && lacksOther(inner))
    );
  });
}
