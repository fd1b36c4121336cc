import { languageOf } from "@going-once/languages";
import type { Game, Summary } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import { isAbsent } from "../../core/participants.ts";
import { apply, deadline } from "./apply.ts";
import { awaits } from "./awaits.ts";
import { type Drawn, draw, drawnSchema, fits } from "./commissions/draws.ts";
import { crowd } from "./crowd.ts";
import { AUCTIONEER } from "./model/auctioneer.ts";
import { minutes, sizedToMinutes } from "./model/length.ts";
import { message } from "./model/messages.ts";
import { DAILY, GUIDED, MOST_BIDDERS, type Options, PRESETS, resolve, whyNotStart } from "./model/options.ts";
import { RULE_SET, type RuleSet, ruleSetSchema, tilesOf } from "./model/rule-set.ts";
import { type Move, moveSchema, moveSchemaIn, optionsSchema } from "./model/schemas.ts";
import type { Event, Hand, State, Table } from "./model/state.ts";
import { setup } from "./setup.ts";
import { teamPlay } from "./team-play.ts";
import { answer, type Query, querySchema, type Replies } from "./words/queries.ts";
import { wordRules } from "./words/word-rules.ts";

export interface LetterAuction {
  rules: RuleSet;
  drawn: Drawn;
  options: Options;
  query: Query;
  replies: Replies;
  state: State;
  move: Move;
  event: Event;
  table: Table;
  hand: Hand;
  /** Every sale and trade stays on the table, so there is nothing to remember. */
  seen: null;
}

function summary({ table, hands }: State): Summary {
  return {
    players: table.bidders.map(({ tiles, tokens }, seat) => {
      const { words, commissions } = nth(hands, seat);
      const outcomes = commissions.map(({ word, bonus }) => ({ word, made: words.includes(word), bonus }));
      return { tiles, words, tokens, commissions: outcomes };
    }),
    prices: table.sales.map(({ price }) => price),
    trades: table.trades.length,
    tokensPerPoint: table.options.tokensPerPoint,
  };
}

export const letterAuction: Game<LetterAuction> = {
  name: message("name"),
  mostSeats: MOST_BIDDERS,
  roles: [AUCTIONEER],
  rules: RULE_SET,
  rulesFor: ({ language }) => ({ ...RULE_SET, ...tilesOf(languageOf(language)) }),
  storedRules: ruleSetSchema,
  options: optionsSchema,
  presets: PRESETS,
  partyPreset: "party",
  taster: { players: 3, options: { tiles: 27, lotSize: 3, tokensPerPoint: 5, clock: "brisk" } },
  guided: GUIDED,
  daily: DAILY,
  move: moveSchema,
  moveUnder: ({ language }) => moveSchemaIn(languageOf(language)),
  teamPlay,
  queries: { schema: querySchema, answer },
  draws: { schema: drawnSchema, draw, fits },
  crowd,
  resolve,
  adapt: sizedToMinutes,
  withoutRoles: (options) => (options.bidding === "spoken" ? { ...options, bidding: "open" } : options),
  whyNotStart,
  minutes,
  setup,
  apply,
  words: wordRules,
  wordIn: (move) =>
    move.type === "word" || move.type === "draft" || move.type === "appeal" ? move.word : null,
  deadline,
  result: ({ table: { phase } }) => (phase.name === "tally" ? phase.tally : null),
  summary,
  table: (state) => state.table,
  hand: (state, seat) => nth(state.hands, seat),
  seen: () => null,
  awaits,
  shownBy: () => 0,
  isAway: (table, seat) => isAbsent(nth(table.bidders, seat).presence),
};
