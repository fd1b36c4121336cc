import type { ReactElement, ReactNode } from "react";
import { signed } from "../../../i18n/format.ts";
import type { Scale } from "./scale.ts";
import "./Chart.css";
import "./table.css";

interface Props {
  /** What the chart shows, in a sentence. */
  summary: string;
  scale: Scale;
  /** Labels along the bottom, each so far across, from 0 to 100. */
  across: readonly { at: number; text: string }[];
  /** Drawn over the plot, and placed in percentages of it. */
  overlay?: ReactNode;
  /** The same figures, as a table. */
  table: ReactNode;
  tableName: string;
  /** SVG marks, placed in percentages so that text keeps its size at any width. */
  children: ReactNode;
}

export function Chart({ summary, scale, across, overlay, table, tableName, children }: Props): ReactElement {
  return (
    <>
      <div className="chart felt">
        <div className="chart-plot">
          <svg role="img" aria-label={summary}>
            {scale.ticks.map((tick) => {
              const y = `${scale.down(tick)}%`;
              return (
                <g key={tick}>
                  <line className="chart-rule" data-zero={tick === 0 || undefined} x2="100%" y1={y} y2={y} />
                  <text x="-6" y={y} dy="0.35em" textAnchor="end">
                    {signed(tick)}
                  </text>
                </g>
              );
            })}
            {across.map(({ at, text }) => (
              <text key={text} x={`${at}%`} y="100%" dy="1.7em" textAnchor="middle">
                {text}
              </text>
            ))}
            {children}
          </svg>
          {overlay}
        </div>
      </div>
      <details>
        <summary>{tableName}</summary>
        <table className="review-table" aria-label={tableName}>
          {table}
        </table>
      </details>
    </>
  );
}
