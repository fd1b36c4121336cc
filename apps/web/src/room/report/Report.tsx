import type { ClassReport } from "@going-once/rules";
import { ph, plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { commaList } from "../../i18n/format.ts";
import { Icon } from "../../ui/icons/Icon.tsx";
import { ranked, reasonText } from "./wording.ts";
import "./Report.css";

function Lesson({ made, unmade }: NonNullable<ClassReport["lesson"]>): ReactElement {
  const wordsThat = (were: boolean): string =>
    commaList(unmade.filter(({ dealt }) => dealt === were).map(({ word }) => word));
  const groups = [
    [t`Dealt to a team, but nobody made them`, wordsThat(true)],
    [t`Not dealt, and nobody made them`, wordsThat(false)],
    [t({ message: "Made", context: "lesson words" }), commaList(made)],
  ];
  return (
    <section className="well column">
      <h3>
        <Trans>
          Lesson words made: {ph({ made: made.length })} of {ph({ all: made.length + unmade.length })}
        </Trans>
      </h3>
      {groups.map(
        ([title, words]) =>
          words && (
            <div key={title}>
              <h4 className="eyebrow">{title}</h4>
              <p>{words}</p>
            </div>
          ),
      )}
    </section>
  );
}

function Team({ name, people, score, won, words, refused }: ClassReport["teams"][number]): ReactElement {
  return (
    <section className="report-team">
      <h3>
        <bdi>{name}</bdi> {won && <Icon name="crown" label={t`winner`} />}
        <span>{plural(score, { one: "# point", other: "# points" })}</span>
      </h3>
      <p className="soft small">{commaList(people)}</p>
      {words.length + refused.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">{t`Word`}</th>
              <th scope="col">{t`Entered by`}</th>
              <th scope="col">{t`Points`}</th>
            </tr>
          </thead>
          <tbody>
            {words.map(({ word, score, by, isLessonWord }) => (
              <tr key={word}>
                <th scope="row">
                  {word} {isLessonWord && <small className="soft">{t`lesson word`}</small>}
                </th>
                <td>
                  {by === null ? <span className="soft">{t`laid for the team`}</span> : <bdi>{by}</bdi>}
                </td>
                <td>{score}</td>
              </tr>
            ))}
            {refused.map(({ word, by, code }) => (
              <tr key={`${by} ${word}`}>
                <th scope="row">
                  {word} <small className="bad">{reasonText(code)}</small>
                </th>
                <td>
                  <bdi>{by}</bdi>
                </td>
                <td className="bad">{t`refused`}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

export function Report({ report }: { report: ClassReport }): ReactElement {
  return (
    <div className="report column">
      <p className="soft small">
        <Trans>Only you can open this. It names pupils, so keep it off the big screen.</Trans>
      </p>
      {report.lesson && <Lesson {...report.lesson} />}
      {ranked(report).map(([seat, team]) => (
        <Team key={seat} {...team} />
      ))}
    </div>
  );
}
