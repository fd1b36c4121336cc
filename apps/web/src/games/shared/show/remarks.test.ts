import { expect, test } from "vitest";
import { remarkOn } from "./remarks.ts";

const LINES = {
  record: [({ amount }) => `${amount}!`, () => "Again!"],
  steal: [({ name }) => `Oh, ${name}.`],
};

test.each([0, 0.5, 0.99])(
  "no line is said twice: the next occasion has its turn, and then there is silence (%d)",
  (chance) => {
    const occasions = [
      { kind: "record", amount: 9 },
      { kind: "steal", name: "Ann" },
    ];
    const said = [];
    const texts = [1, 2, 3, 4].map(() => {
      const remark = remarkOn(occasions, LINES, said, chance);
      said.push(remark?.id);
      return remark?.text;
    });
    expect([texts.slice(0, 2).sort(), texts.slice(2)]).toEqual([
      ["9!", "Again!"],
      ["Oh, Ann.", undefined],
    ]);
  },
);
