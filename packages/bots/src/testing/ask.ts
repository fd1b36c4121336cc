import { GAMES, resolveOptions } from "@going-once/rules";
import { defaultDictionary } from "@going-once/words";
import { chooseMove } from "../bots.ts";

export function matchOf(game, bots, changes = {}, seed = "seed", preset = "classic") {
  return { game, bots, seed, options: resolveOptions(GAMES[game], preset, changes, bots.length) };
}

/** A bot's move in this state, asked for as the server asks. */
export function ask(
  game,
  state,
  seat,
  level,
  { now = 0, seed = "seed", dictionary = defaultDictionary() } = {},
) {
  const { table, hand, seen } = GAMES[game];
  const question = {
    game,
    level,
    table: table(state),
    hand: hand(state, seat),
    seen: seen(state, seat),
    now,
    seed,
  };
  return chooseMove(JSON.parse(JSON.stringify(question)), dictionary);
}

/** Each input of a played game, with the state that it met. */
export function* stepsOf(game, { dealt, inputs }) {
  let state = dealt;
  for (const input of inputs) {
    yield { state, input };
    state = GAMES[game].apply(state, input).value.state;
  }
}
