// Leads a game, notes where every card goes, and works out the scores without the game's rules.
import { expect, type Page } from "playwright/test";
import { finalTally } from "../../testing/browser/room.ts";
import { nextToMove, type Player } from "./seats.ts";
import { printed } from "./table.ts";

export interface Moment {
  phase: "play" | "pick";
  round: number;
  /** Counts the round's plays, or its picks, from 0. */
  count: number;
  player: Player;
  /** The place in the hand of the card to play. */
  place?: number;
  card?: number;
  stack: number;
  /** What each stack holds, from its starter. */
  piles: number[][];
}

interface Plan {
  rounds: number;
  handSize?: number;
  before?(moment: Moment): Promise<void>;
  after?(moment: Moment): Promise<void>;
}

/** Plays to the end, and gives each player's cards. */
export async function playGame(
  players: Player[],
  { rounds, handSize = 5, before, after }: Plan,
): Promise<number[][]> {
  const collections = players.map(() => []);
  for (let round = 1; round <= rounds; round++) {
    const piles = (await (await nextToMove(players)).tops()).map((starter) => [starter]);
    for (let count = 0; count < players.length * (handSize - 1); count++) {
      const player = await nextToMove(players);
      const hand = await player.hand();
      expect(hand).toHaveLength(handSize - Math.floor(count / players.length));
      const open = [...piles.keys()].filter((stack) => piles[stack].length < handSize);
      const [place, stack] = [count % hand.length, open[Math.floor(count / 3) % open.length]];
      const moment: Moment = { phase: "play", round, count, player, place, card: hand[place], stack, piles };
      await before?.(moment);
      await player.play(place, stack);
      piles[stack].push(hand[place]);
      if (hand.length === 2) collections[players.indexOf(player)].push(hand[1 - place]);
      await after?.(moment);
    }

    const waiting = new Set(players);
    const bidOf = (player: Player) => collections[players.indexOf(player)].at(-1);
    for (let count = 0; count < players.length; count++) {
      const player = waiting.size > 1 ? await nextToMove([...waiting]) : [...waiting][0];
      expect(bidOf(player), "the lowest bid left picks").toBe(Math.min(...[...waiting].map(bidOf)));
      const stack = (count + round) % players.length;
      if (waiting.size > 1) {
        const moment: Moment = { phase: "pick", round, count, player, stack, piles };
        await before?.(moment);
        await player.pick(stack);
        await after?.(moment);
      }
      collections[players.indexOf(player)].push(...piles[stack]);
      waiting.delete(player);
    }
  }
  return collections;
}

export function scoresOf(collections: number[][], tiesScore = true): number[] {
  const copies = (cards: number[], number: number) => cards.filter((card) => card === number).length;
  return collections.map((mine) => {
    const scored = [...new Set(mine)].filter((number) => {
      const rival = Math.max(
        ...collections.filter((cards) => cards !== mine).map((cards) => copies(cards, number)),
      );
      return copies(mine, number) > rival || (tiesScore && copies(mine, number) === rival);
    });
    return scored.reduce((total, number) => total + number, 0);
  });
}

export async function expectScores(page: Page, players: Player[], scores: number[]): Promise<void> {
  const rows = (await finalTally(page)).getByRole("table", { name: "Collections" }).getByRole("row");
  for (const [seat, { name }] of players.entries()) {
    await expect(rows.filter({ hasText: name }).getByRole("cell").last()).toHaveText(printed(scores[seat]));
  }
}
