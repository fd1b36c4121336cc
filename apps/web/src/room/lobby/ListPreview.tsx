import type { WordListQuery, WordListRead } from "@going-once/protocol";
import { ph, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useRef } from "react";
import { commaList } from "../../i18n/format.ts";
import { worded } from "../../i18n/worded.ts";

type Column = NonNullable<WordListQuery["column"]>;

interface ColumnsProps {
  columns: NonNullable<WordListRead["columns"]>;
  onColumn: (column: Column) => void;
}

function ColumnChooser({ columns: { read, choices }, onColumn }: ColumnsProps): ReactElement {
  return (
    <label className="field">
      <span className="eyebrow">
        <Trans>Which column has your words?</Trans>
      </span>
      <select
        value={read}
        onChange={({ target: { value } }) => onColumn(value === "all" ? value : Number(value))}
      >
        {choices.map(({ column, heading, sample }) => {
          const [name, words] = [heading || t`Column ${column}`, commaList(sample)];
          return (
            <option key={column} value={column}>
              {t({ message: `${name}: ${words}…`, comment: "A table's column, and its first words" })}
            </option>
          );
        })}
        <option value="all">{t`All of these columns`}</option>
      </select>
    </label>
  );
}

export function ListPreview({
  read: { words, sample, skipped, skippedCount, warning, layout, columns },
  onColumn,
}: {
  read: WordListRead;
  onColumn: ColumnsProps["onColumn"];
}): ReactElement {
  const reasons = skipped.map(({ line, text, why, key, params }) => ({
    line,
    text,
    why: worded({ key, source: why, params }),
  }));
  const unlisted = skippedCount - skipped.length;
  const section = useRef<HTMLElement>(null);
  useEffect(() => section.current?.focus(), []);
  return (
    <section ref={section} className="well column small" aria-label={t`Preview`} tabIndex={-1}>
      <h3>
        <Trans>
          <Plural value={words} one="# word taken" other="# words taken" />,{" "}
          <Plural value={skippedCount} other="# skipped" />
        </Trans>
      </h3>
      {columns && <ColumnChooser columns={columns} onColumn={onColumn} />}
      {layout && (
        <p className="soft">
          <Trans>Read as {ph({ layout: worded({ ...layout, source: layout.text }) })}.</Trans>
        </p>
      )}
      <p>
        {commaList(sample)}
        {words > sample.length && "…"}
      </p>
      {warning && (
        <p className="bad">
          <Trans>With so few words in the dictionary, few racks will make any. Add them instead?</Trans>
        </p>
      )}
      {skippedCount > 0 && (
        <ul className="plain-list soft" aria-label={t`Skipped`}>
          {[...reasons.entries()].map(([place, { line, text, why }]) => (
            <li key={place}>
              <Trans>
                Line {line}, “<bdi>{text}</bdi>”: {why}
              </Trans>
            </li>
          ))}
          {unlisted > 0 && (
            <li>
              <Plural value={unlisted} other="And # more." />
            </li>
          )}
        </ul>
      )}
    </section>
  );
}
