/** Expands entries such as `WALK/S/ED` into a stem and its endings, so that each form is chosen on purpose. */
export function withEndings(entries: string): ReadonlySet<string> {
  return new Set(
    entries
      .trim()
      .split(/\s+/)
      .flatMap((entry) => {
        const [stem = "", ...endings] = entry.split("/");
        return [stem, ...endings.map((ending) => stem + ending)];
      }),
  );
}

/** Matches any word that starts with one of these patterns, for languages with too many endings to list. */
export function stems(patterns: string): RegExp {
  return new RegExp(`^(?:${patterns.trim().split(/\s+/).join("|")})`);
}
