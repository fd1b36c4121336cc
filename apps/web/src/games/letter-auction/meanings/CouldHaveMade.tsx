import type { Seat } from "@going-once/rules";
import { plural } from "@lingui/core/macro";
import { type ReactElement, useEffect, useState } from "react";
import * as z from "zod/mini";
import { api } from "../../../api/site.ts";
import { WordWithMeaning } from "./WordWithMeaning.tsx";
import "./meanings.css";

export const couldHaveMadeSchema = z.array(
  z.nullable(z.object({ words: z.array(z.string()), score: z.int() })),
);
const analysisSchema = z.object({ couldHaveMade: couldHaveMadeSchema });

type Better = NonNullable<z.infer<typeof couldHaveMadeSchema>[number]>;

export function BetterWords({ words, score, language }: Better & { language: string }): ReactElement {
  return (
    <div className="la-could">
      <p className="soft small">
        {plural(score, {
          one: "You could have made these, for # point:",
          other: "You could have made these, for # points:",
        })}
      </p>
      <ul className="plain-list">
        {words.map((word) => (
          <li key={word}>
            <WordWithMeaning word={word} language={language} />
          </li>
        ))}
      </ul>
    </div>
  );
}

interface Props {
  /** The finished game's id: `room.match.review`. */
  review: string;
  seat: Seat;
  /** The game's. */
  language?: string;
}

/** Familiar words that beat what a seat played. Nothing shows until the server has found some. */
export function CouldHaveMade({ review, seat, language = "en" }: Props): ReactElement | null {
  const [found, setFound] = useState<{ review: string; seats: (Better | null)[] } | null>(null);
  useEffect(() => {
    void api.analysis(review, analysisSchema).then((reply) => {
      if (reply.ok) setFound({ review, seats: reply.value.couldHaveMade });
    });
  }, [review]);
  const better = found?.review === review && found.seats[seat];
  return better ? <BetterWords {...better} language={language} /> : null;
}
