import { type CrowdResult, indexesOfMost, isolate, nth, sum } from "@going-once/rules";
import { plural, t } from "@lingui/core/macro";
import type { Award, SeatedPlayer } from "../../games/screens.ts";
import { nameOf } from "../../games/shared/names.ts";
import { listOf } from "../../i18n/format.ts";
import { SeatEmblem } from "../../ui/icons/SeatEmblem.tsx";
import { Tile } from "../../ui/pieces/Tile.tsx";
import "./crowd-awards.css";

type Players = readonly SeatedPlayer[];

/** When more seats tie than this, the crowd had no favourite. */
const MOST_FAVOURITES = 2;
const FEWEST_BACKERS = 2;
const LONG_NAME = 9;

function favourite({ backers }: CrowdResult, players: Players): Award | null {
  const seats = indexesOfMost(backers);
  const all = sum(backers);
  if (all < FEWEST_BACKERS || seats.length > MOST_FAVOURITES) return null;
  const votes = nth(backers, nth(seats, 0));
  const names = listOf(seats.map((seat) => nth(players, seat).name));
  return {
    title: t`The crowd’s favourite`,
    seats,
    text: plural(
      { count: seats.length },
      {
        one: `${names}, backed by ${votes} of ${all}.`,
        other: `${names}, each backed by ${votes} of ${all}.`,
      },
    ),
    picture: (
      <div className="finale-paddles">
        {seats.map((seat) => (
          <SeatEmblem key={seat} seat={seat} paddle />
        ))}
      </div>
    ),
  };
}

function bestFind({ bestFind: find }: CrowdResult, players: Players): Award | null {
  if (!find) return null;
  const { word, points } = find;
  const finder = isolate(find.name);
  const name = nameOf(players, find.seat);
  return {
    title: t`The crowd’s best find`,
    seats: [find.seat],
    text: t`${finder} found ${word} in ${name}’s rack, for ${points}.`,
    picture: (
      <div className="crowd-find">
        {[...word].map((letter, at) => (
          <Tile key={at} letter={letter} />
        ))}
      </div>
    ),
  };
}

function topThree({ top }: CrowdResult, players: Players): Award | null {
  const [best, ...others] = top;
  if (!best) return null;
  const { points, theirs } = best;
  const name = isolate(best.name);
  const rival = nameOf(players, best.seat);
  const names = listOf(others.map((other) => other.name));
  const first = t`${name} made ${points} from the rack that gave ${rival} ${theirs}.`;
  return {
    title: t`The best of the crowd`,
    seats: [],
    text: others.length > 0 ? `${first} ${t`Then came ${names}.`}` : first,
    picture: (
      <ol className="crowd-podium plain-list">
        {top.map(({ name, seat, points, theirs }) => (
          <li key={name}>
            <bdi data-long={name.length > LONG_NAME || undefined}>{name}</bdi>
            <span className="plaque">
              <b>{points}</b>
              <small>
                <SeatEmblem seat={seat} /> {theirs}
              </small>
            </span>
          </li>
        ))}
      </ol>
    ),
  };
}

/** What the spectators who played along have to show. */
export function crowdAwards(result: CrowdResult | null, players: Players): Award[] {
  if (!result) return [];
  return [favourite(result, players), bestFind(result, players), topThree(result, players)].filter(
    (award) => !!award,
  );
}
