import { expect, test } from "vitest";
import { forgetList, savedLists, saveList } from "./word-lists.ts";

const list = (name, text) => ({ name, mode: "add", text });
const names = () => savedLists.get().map(({ name }) => name);

test("the same words are kept once, the latest first, and old lists make room for new ones", () => {
  for (const each of [list("one", "CAT"), list("two", "DOG"), list("again", "CAT")]) saveList(each);
  expect(names()).toEqual(["again", "two"]);
  forgetList(list("again", "CAT"));
  expect(names()).toEqual(["two"]);
  for (const letter of "ABC") saveList(list(letter, letter.repeat(200_000)));
  expect(names()).toEqual(["C", "B"]);
});
