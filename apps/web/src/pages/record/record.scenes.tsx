import { times } from "@going-once/rules";
import type { ReactElement } from "react";
import { firstTries, today } from "../../device/daily.ts";
import { played as playedBefore } from "../../device/played.ts";
import { myRecord } from "../../device/record/record.ts";
import { judge } from "../../device/record/stored.ts";
import { daysUpTo, played, recordOf } from "../../device/record/testing/records.ts";
import { rememberGames } from "../../device/visits.ts";
import { Home } from "../home/Home.tsx";
import RecordPage from "./RecordPage.tsx";

const GAMES = [
  ...times(23, (number) => played(number)),
  played(23, { won: true, beat: "beginner", bestWord: { word: "AUCTIONS", points: 36 } }),
  played(24, { won: true, beat: "easy" }),
  ...[-3, 9, 4].map((score, at) => played(25 + at, { game: "hourglass", score, won: score > 5 })),
  played(28, { game: "hourglass", score: 14, won: true, beat: "hard" }),
];

function asRegular(page: ReactElement): () => ReactElement {
  return () => {
    myRecord.set(recordOf(GAMES));
    firstTries.set(daysUpTo(today(), 6));
    playedBefore.set(["letter-auction", "hourglass"]);
    const past = GAMES.slice(-4).map(({ id, game, endedAt }) => ({ id, game, endedAt, winners: ["Ann"] }));
    rememberGames(past);
    for (const { id } of past) judge(id, null);
    return page;
  };
}

export default {
  "home-regular": asRegular(<Home />),
  record: asRegular(<RecordPage />),
  "record-empty": () => <RecordPage />,
};
