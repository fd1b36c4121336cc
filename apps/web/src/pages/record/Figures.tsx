import type { ReactElement, ReactNode } from "react";
import "./Figures.css";

/** A row of large figures, each above its name. */
export function Figures({ figures }: { figures: readonly [name: string, value: ReactNode][] }): ReactElement {
  return (
    <dl className="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt className="eyebrow">{name}</dt>
          <dd className="display">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
