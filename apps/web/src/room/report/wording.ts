import type { ClassReport } from "@going-once/rules";
import { t } from "@lingui/core/macro";

export function reasonText(code: string): string {
  const reasons: Readonly<Record<string, string>> = {
    "not-in-dictionary": t`not in the dictionary`,
    "tiles-lacking": t`the team lacked the tiles`,
    "word-too-short": t`too short`,
    rude: t`rude`,
  };
  return reasons[code] ?? t`refused`;
}

/** The best score first. */
export function ranked({ teams }: ClassReport): [seat: number, team: ClassReport["teams"][number]][] {
  return [...teams.entries()].sort(([, a], [, b]) => b.score - a.score);
}
