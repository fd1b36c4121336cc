import { type LetterAuction, lotCount, MOST_LESSON_WORDS, RANGES } from "@going-once/rules/letter-auction";
import { plural, t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { Stepper } from "../../../ui/controls/Stepper.tsx";
import { Switch } from "../../../ui/controls/Switch.tsx";
import type { OptionsProps } from "../../screens.ts";
import "./lobby.css";

const USUAL_MINUTES = 15;

function lessonHint(isOn: boolean, words: number | undefined): string {
  if (!isOn) return t`Deal your own list as the commissions, with tiles that can spell them.`;
  if (words === undefined)
    return t`Add this week’s list under “Words of your own”. Until then, everyday words are dealt.`;
  const most = MOST_LESSON_WORDS;
  if (words > most) return t`A lesson has ${most} words at most. Use a shorter list, or switch this off.`;
  return plural(words, {
    one: "The commissions come from your list of # word, and the tiles are drawn to spell them.",
    other: "The commissions come from your list of # words, and the tiles are drawn to spell them.",
  });
}

export function ClassOptions({
  options,
  listedWords,
  mayChange,
  change,
}: OptionsProps<LetterAuction>): ReactElement {
  const { minutes, tiles } = options;
  const hasLesson = options.lessonWords && options.commissions;
  const lots = lotCount(options);
  return (
    <div className="column">
      <div className="la-option">
        <Switch
          label={t`Lesson words`}
          checked={hasLesson}
          disabled={!mayChange("lessonWords")}
          onChange={(on) => change(on ? { lessonWords: true, commissions: true } : { lessonWords: false })}
        />
        <p className="small soft">{lessonHint(hasLesson, listedWords)}</p>
      </div>
      <div className="la-option">
        <div className="column">
          <Switch
            label={t`End on time`}
            checked={minutes !== undefined}
            disabled={!mayChange("minutes")}
            onChange={(on) => change({ minutes: on ? USUAL_MINUTES : null })}
          />
          {minutes !== undefined && (
            <Stepper
              label={t`Minutes you have`}
              value={minutes}
              {...RANGES.minutes}
              step={5}
              disabled={!mayChange("minutes")}
              onChange={(value) => change({ minutes: value })}
            />
          )}
        </div>
        <p className="small soft">
          {minutes === undefined
            ? t`Say how many minutes there are, and the game is sized to end by then.`
            : t`${tiles} tiles in ${plural(lots, { one: "# lot", other: "# lots" })}. The game and its finale end within ${minutes} minutes of Start, not counting pauses.`}
        </p>
      </div>
    </div>
  );
}
