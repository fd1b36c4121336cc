import { nth, type Seat } from "@going-once/rules";
import {
  appealsLeft,
  lacking,
  SHORTEST_WORD,
  whyNotAppeal,
  whyNotDraft,
  whyNotWord,
  wordScore,
  wordsBrokenBy,
} from "@going-once/rules/letter-auction";
import { ph, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { worded } from "../../../i18n/worded.ts";
import { classes } from "../../../ui/classes.ts";
import { Button, IconButton } from "../../../ui/controls/Button.tsx";
import { Confirm } from "../../../ui/controls/Confirm.tsx";
import { nameOf } from "../../shared/names.ts";
import type { Seated, WordsProps } from "../props.ts";
import { useAnnouncement } from "../speech/commentary.ts";
import { TileRow } from "../TileRow.tsx";
import { useGivenUp } from "./input/given-up.ts";
import { WordField } from "./input/WordField.tsx";
import type { WordInput } from "./input/word-input.ts";
import type { RackControls } from "./rack/controls.ts";

type Props = Seated<WordsProps> & { input: WordInput; controls: RackControls };

interface Feedback {
  readonly text: string;
  readonly tone: "good" | "bad" | "soft";
  /** What can be done with the word. */
  readonly move?: "word" | "draft" | "appeal";
}

/** Whose acceptance of an open offer would take a tile out of this word. */
function threatTo(word: string, { table, hand }: Props): Seat | undefined {
  const { tiles } = nth(table.bidders, hand.seat);
  return hand.offers.find(
    ({ from, status, give }) =>
      from === hand.seat &&
      status === "open" &&
      wordsBrokenBy(tiles, [...hand.words, word], give.tiles, hand.commissions).includes(word),
  )?.to;
}

function hasJudge({ table, hand }: Props): boolean {
  return (
    table.desk === "neutral" ||
    table.bidders.some(({ presence }, seat) => seat !== hand.seat && presence === "here")
  );
}

function feedbackOn(props: Props): Feedback {
  const { table, hand, players, input } = props;
  const { word, listed, problem } = input;
  if (problem) return { text: problem, tone: "bad" };
  if (word.length < SHORTEST_WORD) return { text: t`Tap or drag your tiles, or type.`, tone: "soft" };
  const refusal = whyNotWord(table, hand, word, listed ?? true);
  if (!refusal && listed === null) return { text: t`Checking…`, tone: "soft", move: "word" };
  const buyer = refusal ? undefined : threatTo(word, props);
  if (buyer !== undefined) {
    const name = nameOf(players, buyer);
    return { text: t`Your offer to ${name} would break ${word}.`, tone: "bad", move: "word" };
  }
  if (!refusal)
    return {
      text: t`${word} scores ${ph({ score: wordScore(word, hand.commissions) })}.`,
      tone: "good",
      move: "word",
    };
  const feedback = { text: worded(refusal), tone: "bad" } as const;
  // A spectator can neither appeal nor trade for a tile.
  if (props.crowd) return feedback;
  if (listed === false && hasJudge(props) && !whyNotAppeal(table, hand, word, listed))
    return { ...feedback, move: "appeal" };
  return listed && !whyNotDraft(table, hand, word, listed) ? { ...feedback, move: "draft" } : feedback;
}

/** The word being built, and whether it can be played. */
export function Composer(props: Props): ReactElement {
  const { table, hand, input, controls, say } = props;
  const [appealing, setAppealing] = useState(false);
  const { text, tone, move } = feedbackOn(props);
  const appeals = appealsLeft(table, hand.seat);
  useAnnouncement(say, tone === "soft" ? null : text, "word");

  const noteRefused = (word: string): void => props.noteRefused?.({ type: "word", word });
  useGivenUp(input.word, input.listed === false && move !== "word", noteRefused);

  function enter(): void {
    if (input.word && tone === "bad" && move !== "word" && move !== "draft") noteRefused(input.word);
    if (move === "word") controls.release();
    if (move === "word" || move === "draft") input.submit(move);
  }

  return (
    <form
      className="la-composer"
      onSubmit={(event) => {
        event.preventDefault();
        enter();
      }}
    >
      <p className={classes("la-feedback", tone)}>{text}</p>
      <div className="la-slot">
        <WordField input={input} label={t`Your word`} />
        {input.word && (
          <span className="la-tray" aria-hidden="true">
            <TileRow letters={input.word} missing={lacking(controls.rack, input.word)} />
          </span>
        )}
      </div>
      <IconButton
        variant="secondary"
        icon="arrow-left"
        label={t`Take back a letter`}
        aria-disabled={input.text === ""}
        onClick={() => input.setText(input.text.trimEnd().slice(0, -1))}
      />
      <Button
        variant={move === "word" || !move ? "primary" : "secondary"}
        aria-disabled={!move}
        // Keeps a phone's keyboard up for the next word.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => (move === "appeal" ? setAppealing(true) : enter())}
      >
        {
          {
            word: t({ message: "Add", context: "button on a word" }),
            draft: t({ message: "Keep", context: "save a word as a draft" }),
            appeal: t({ message: "Appeal", context: "button on a word" }),
          }[move ?? "word"]
        }
      </Button>
      <Confirm
        open={appealing}
        title={t`Put ${ph({ word: input.word })} to the table?`}
        yes={t({
          message: "Put it to the table",
          comment: "Ask the others to allow a word that the dictionary lacks",
        })}
        onYes={() => input.submit("appeal")}
        onClose={() => setAppealing(false)}
      >
        {table.desk === "neutral"
          ? t`Everyone will see the word, and the auctioneer rules on it.`
          : t`Everyone will see the word, and the other people playing vote on it.`}{" "}
        <Trans>
          Keep its tiles loose until then. You have{" "}
          <Plural value={appeals} one="# appeal" other="# appeals" /> left.
        </Trans>
      </Confirm>
    </form>
  );
}
