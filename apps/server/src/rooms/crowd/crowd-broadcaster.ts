// What each viewer has been shown of the crowd. One whose view has not changed is sent nothing.
import { languageOf } from "@going-once/languages";
import { unfitIn } from "@going-once/languages/unfit";
import { type CrowdView, NO_CROWD } from "@going-once/rules";
import {
  type CrowdEntries,
  type CrowdViews,
  crowdViews,
  type Entrant,
  entrantsOf,
  NO_CROWD_VIEWS,
} from "@going-once/rules/crowd";
import type { PersonId, Room } from "@going-once/rules/room";
import type { Clock } from "../../platform/clock.ts";
import type { Viewer } from "../connections/broadcaster.ts";

/** New counts go to big screens this often, and to so many spectators at a time that no bid waits long. */
export const COUNTS = { everyMs: 500, spectators: 50 };

const NOTHING_SHOWN = JSON.stringify(NO_CROWD);

export interface CrowdViewers {
  viewerOf(person: PersonId): Viewer | undefined;
  tell(viewer: Viewer, view: CrowdView): void;
}

function areSame(a: readonly Entrant[], b: readonly Entrant[]): boolean {
  return (
    a.length === b.length && a.every(({ name, entry }, at) => name === b[at]?.name && entry === b[at].entry)
  );
}

export class CrowdBroadcaster {
  private room: Room | null = null;
  private entrants: readonly Entrant[] = [];
  private views: CrowdViews = NO_CROWD_VIEWS;
  private readonly shown = new WeakMap<Viewer, string>();
  /** Those who may have old counts, the longest waiting first. */
  private readonly behind = new Set<PersonId>();
  private cancelCounts: (() => void) | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly viewers: CrowdViewers,
  ) {}

  /** For a new connection, whose first message carries it. */
  welcome(viewer: Viewer): CrowdView {
    const view = this.views.of(viewer.person);
    this.shown.set(viewer, JSON.stringify(view));
    return view;
  }

  /** A result, a new game and a change of seats go out at once. Counts wait their turn. */
  show(room: Room, entries: CrowdEntries): void {
    const [last, { match, people }] = [this.room?.match, room];
    const entrants = entrantsOf(room, entries);
    const isNewStage =
      match?.number !== last?.number ||
      match?.tally !== last?.tally ||
      match?.seatHistory !== last?.seatHistory;
    this.room = room;
    if (!isNewStage && areSame(entrants, this.entrants)) return;
    const before = this.views;
    this.entrants = entrants;
    this.views = crowdViews(
      room,
      entrants,
      unfitIn(languageOf(match?.header.ruleSet.language ?? room.language)).isRude,
    );
    if (this.views === before) return;
    const { backing, building } = this.views.common;
    if (isNewStage || match?.tally) for (const { id } of people) this.update(id);
    else if (backing !== before.common.backing || building !== before.common.building) {
      for (const { id } of people) this.behind.add(id);
      this.sendCountsSoon();
    }
  }

  update(person: PersonId): void {
    this.behind.delete(person);
    const viewer = this.viewers.viewerOf(person);
    if (!viewer) return;
    const view = this.views.of(person);
    const json = JSON.stringify(view);
    if (json === (this.shown.get(viewer) ?? NOTHING_SHOWN)) return;
    this.shown.set(viewer, json);
    this.viewers.tell(viewer, view);
  }

  stop(): void {
    this.cancelCounts?.();
  }

  private sendCountsSoon(): void {
    this.cancelCounts ??= this.clock.after(COUNTS.everyMs, () => {
      this.cancelCounts = null;
      const screens = this.room?.people.filter(({ kind }) => kind === "screen") ?? [];
      for (const { id } of screens) this.update(id);
      for (const id of [...this.behind].slice(0, COUNTS.spectators)) this.update(id);
      if (this.behind.size > 0) this.sendCountsSoon();
    });
  }
}
