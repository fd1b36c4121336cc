// Games that are laid out before their room opens, for one person among bots.
import { isGuided, ruleSetOf } from "../core/game.ts";
import { nth } from "../core/lists.ts";
import type { Seat } from "../core/participants.ts";
import { accept, type Result } from "../core/result.ts";
import type { BotLevel, GameId } from "../games/ids.ts";
import { GAMES } from "../games/registry.ts";
import type { Header } from "./header.ts";
import { dailySeed, type KnownDeal } from "./known-deal.ts";
import { refuse } from "./messages.ts";
import type { GameRecord } from "./record.ts";
import { creditedPlayer, playerOf } from "./seat-history.ts";

export interface FixedDeal
  extends Pick<Header, "game" | "seed" | "options" | "ruleSet" | "wordList" | "drawn"> {
  readonly knownDeal: KnownDeal;
  /** The person's. */
  readonly seat: Seat;
  /** For the other seats, in order. */
  readonly bots: readonly BotLevel[];
}

type Finished = Omit<GameRecord, "inputs">;

const DAILY_BOTS: readonly BotLevel[] = ["casual", "medium"];

export function dailyDeal(id: GameId, date: string, language: string): Result<FixedDeal> {
  const game = GAMES[id];
  if (!game.daily) return refuse("no-daily", { game: game.name });
  const options = game.resolve({ ...game.daily, language }, DAILY_BOTS.length + 1);
  return accept({
    game: id,
    seed: dailySeed(date, language),
    options,
    ruleSet: ruleSetOf(game, options),
    wordList: null,
    knownDeal: { date },
    seat: 0,
    bots: DAILY_BOTS,
  });
}

/** The seats that can be played again, the likeliest first: people's before bots', and then by score. */
export function seatsToBeat(record: Finished): Seat[] {
  if (isGuided(record.options)) return [0];
  const isBot = (seat: Seat): number => Number(creditedPlayer(record, seat).bot !== null);
  return [...record.participants.seats.keys()].sort(
    (a, b) => isBot(a) - isBot(b) || nth(record.scores, b) - nth(record.scores, a),
  );
}

/** A bot that began the game keeps its seat. Each other person's, or team's, goes to a bot of this level. */
export function dealAgain(record: Finished, asked?: Seat, level: BotLevel = "medium"): Result<FixedDeal> {
  const { id, game, seed, options, ruleSet, wordList, drawn = null, scores, knownDeal } = record;
  const seats = seatsToBeat(record);
  const seat = asked ?? nth(seats, 0);
  const score = scores[seat];
  if (score === undefined || !seats.includes(seat)) return refuse("no-such-seat");
  const levels = nth(record.seatings, 0).seats.map(({ people }) => playerOf(record, people).bot);
  // From a bot's seat, a day's deal is not that day's game.
  const date = levels[seat] === null ? knownDeal?.date : undefined;
  return accept({
    game,
    seed,
    options: GAMES[game].withoutRoles?.(options) ?? options,
    ruleSet,
    wordList,
    drawn,
    knownDeal: { ...(date && { date }), rival: { review: id, seat, score } },
    seat,
    bots: levels.toSpliced(seat, 1).map((bot) => bot ?? level),
  });
}
