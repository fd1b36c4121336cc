// How long the players wait for a bid while the crowd plays along, beside the same crowd only watching.
import { setTimeout as sleep } from "node:timers/promises";
import { medianOf, paced, quantile, type Round } from "../auction/load.ts";
import { BIDDERS } from "../auction/script.ts";
import { Table } from "../auction/table.ts";
import { type OurClient, openLobby, ours, startGame } from "../contenders/ours/client.ts";
import { launch } from "../contenders/process.ts";
import type { Measure } from "./measure.ts";

const MOVES_A_SECOND = 10;
/** Each spectator moves this often, in seconds: as fast as a person makes words. */
const CROWD_PACE = 5;
/** For a game's end and the next one's start to reach everybody. */
const SETTLING_MS = 1000;

/** Each backs a seat at a random moment, and then keeps changing their mind. Gives how long each answer took. */
async function playAlong(crowd: readonly OurClient[], seconds: number): Promise<number[]> {
  const delays: number[] = [];
  const start = performance.now();
  const play = async (spectator: OurClient, index: number): Promise<void> => {
    for (let turn = 0, at = Math.random() * CROWD_PACE; at < seconds; turn++, at += CROWD_PACE) {
      await sleep(Math.max(0, start + at * 1000 - performance.now()));
      const sent = performance.now();
      await spectator.playAlong({ type: "back", seat: (index + turn) % BIDDERS });
      delays.push(performance.now() - sent);
    }
  };
  await Promise.all(crowd.map(play));
  return delays;
}

export const crowd: Measure = async function* ({ quick }) {
  const [spectators, rounds, seconds] = quick ? [100, 2, 3] : [1000, 7, 10];
  const server = await launch(ours);
  const people = await openLobby(server.url, spectators);
  const [bidders, watchers] = [people.slice(0, BIDDERS), people.slice(BIDDERS)];
  let match = 0;

  /** A game of its own, so that the crowd's counts and rows start afresh. */
  async function round(playing: readonly OurClient[]): Promise<[Round, number[]]> {
    await startGame(people, ++match);
    await sleep(SETTLING_MS);
    const bidding = paced(server, [new Table(bidders)], { perSecond: MOVES_A_SECOND, seconds });
    const played = await Promise.all([bidding, playAlong(playing, seconds)]);
    await bidders[0]?.command({ type: "end", match });
    return played;
  }

  // To warm up.
  await round(watchers);
  const [watched, played, answers]: [Round[], Round[], number[]] = [[], [], []];
  for (let made = 0; made < rounds; made++) {
    watched.push((await round([]))[0]);
    const [bids, delays] = await round(watchers);
    played.push(bids);
    answers.push(...delays);
  }
  await server.stop([new Table(people)]);

  const figures = (all: readonly Round[]) => {
    const { p50Ms, p99Ms, serverShare, generatorShare } = medianOf(all);
    return { spectators, p50Ms, p99Ms, serverShare, generatorShare };
  };
  const [watching, playing] = [figures(watched), figures(played)];
  yield { crowd: "watching", ...watching };
  yield {
    crowd: "playing",
    ...playing,
    p50Ratio: playing.p50Ms / watching.p50Ms,
    p99Ratio: playing.p99Ms / watching.p99Ms,
    crowdMovesPerSecond: answers.length / (rounds * seconds),
    crowdP50Ms: quantile(answers, 0.5),
  };
};
