import { hourglass } from "@going-once/rules/hourglass";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { dealt } from "../testing/games.ts";
import { Collection } from "./Collection.tsx";
import { standingOf } from "./standing.ts";

test("a player with a full hand is told that it is the collection that is empty", () => {
  const { numbers } = standingOf(hourglass.table(dealt(3)));
  expect(renderToStaticMarkup(<Collection seat={0} numbers={numbers} />)).toContain("Nothing collected yet");
});
