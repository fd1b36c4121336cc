import type { Match, Person, PersonId } from "../model/state.ts";
import { takesPart } from "../people/people.ts";

/** Whether the crowd's chat switch is about this person: they have no place in this game, nor in the next. */
export function isInCrowd(
  { id, wish }: Pick<Person, "id" | "wish">,
  host: PersonId,
  match: Pick<Match, "seats" | "roles"> | null,
): boolean {
  return id !== host && wish === "watch" && !takesPart(match, id);
}
