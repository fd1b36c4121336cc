import { readdirSync } from "node:fs";
import { expect, test } from "vitest";

test("no two files differ only in case, which macOS and Windows would check out as one", () => {
  const paths = readdirSync(new URL(".", import.meta.url), { recursive: true }).map((path) =>
    path.toLowerCase(),
  );
  expect(paths).toContain("main.tsx");
  expect(paths.filter((path, at) => paths.indexOf(path) !== at)).toEqual([]);
});
