import { languageOf } from "@going-once/languages";
import type { Table } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import { Plural } from "@lingui/react/macro";
import type { CSSProperties, ReactElement } from "react";
import { Tile } from "../../../ui/pieces/Tile.tsx";
import { copies } from "../copies.ts";
import "./Unsold.css";

/** How many of each letter are still to come. Each letter keeps its place, so it is quick to find. */
export function Unsold({ table: { unsold, rules } }: { table: Table }): ReactElement {
  const count = unsold.length;
  const letters = [...languageOf(rules.language).alphabet];
  return (
    <section className="la-unsold" aria-label={t`Still to come`}>
      <h3 className="eyebrow">
        <Plural value={count} one="# tile still to come" other="# tiles still to come" />
      </h3>
      <ul className="plain-list" style={{ "--columns": Math.ceil(letters.length / 2) } as CSSProperties}>
        {letters.map((letter) => {
          const left = copies(unsold, letter);
          return (
            <li key={letter}>
              <Tile letter={letter} dimmed={left === 0} /> <span>{left}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
