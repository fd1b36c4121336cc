import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "acorn";
import { expect, test } from "vitest";
import { DIST } from "../testing/servers/builds.ts";
import { tooNewInScript } from "./testing/script-features.ts";
import { tooNewInStyles } from "./testing/style-features.ts";

const read = (...path: string[]) => readFileSync(join(DIST, "web", ...path), "utf8");

function foundIn(files: RegExp, find: (source: string) => string[]): string[] {
  const names = readdirSync(join(DIST, "web/assets")).filter((name) => files.test(name));
  return [...new Set(names.flatMap((name) => find(read("assets", name))))].sort();
}

const POLYFILLED = [".toReversed", ".toSorted", ".toSpliced", ".with"];
/** The code, ours or a library's, looks for each of these before it uses it. */
const OPTIONAL = [
  ...[".canShare", ".connection", ".share", ".togglePopover", ".userActivation", ".vibrate", ".wakeLock"],
  ...["Error.captureStackTrace", "Intl.Segmenter", "Uint8Array.fromHex"],
];
/** In a part of React that we never call. */
const UNREACHED = [".startViewTransition"];
/** Members of libraries' own objects. */
const NAMESAKES = [".capture", ".popover"];
/** A browser that ignores these still shows the page well. */
const NICETIES = [
  ...["cursor: default", "cursor: grab", "cursor: not-allowed", "cursor: pointer", "field-sizing"],
  ...["font-synthesis-weight", "forced-color-adjust", "overflow-anchor", "resize", "scrollbar-width"],
  ...["text-size-adjust", "text-wrap"],
];

test("the scripts need nothing that the oldest browsers lack", () => {
  const excused = [...POLYFILLED, ...OPTIONAL, ...UNREACHED, ...NAMESAKES];
  expect(foundIn(/^(?!polyfills).*\.js$/, tooNewInScript)).toEqual(excused.sort());
});

test("the styles need nothing that the oldest browsers lack", () => {
  expect(foundIn(/\.css$/, tooNewInStyles)).toEqual(NICETIES);
});

test("the check for an old browser parses in any browser", () => {
  expect(() => parse(read("browser-check.js"), { ecmaVersion: 5 })).not.toThrow();
});

test.each([
  ["Object.groupBy(a, b)", "Object.groupBy"],
  ["AbortSignal.any(a)", "AbortSignal.any"],
  ["a.isSubsetOf(b)", ".isSubsetOf"],
  ["new CompressionStream(a)", "CompressionStream"],
  ["/(?<!a)b/", "lookbehind"],
  ["RegExp(`(?<=a)b`)", "lookbehind"],
  ["class A { static {} }", "static block"],
])("%s is found in a script", (source, name) => {
  expect(tooNewInScript(source)).toEqual([name]);
});

test.each([
  ["a { b { top: 0 } }", "nesting"],
  ["a { color: color-mix(in srgb, red, blue) }", "color-mix()"],
  ["a { top: 1lh }", "lh"],
  ["a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"],
  ["a:popover-open { top: 0 }", ":popover-open"],
  ["@starting-style { a { top: 0 } }", "@starting-style"],
])("%s is found in a style sheet", (source, name) => {
  expect(tooNewInStyles(source)).toEqual([name]);
});
