// What one connection sends: limited, parsed, and passed to its room.

import {
  CLOSE,
  commandMessageSchema,
  commandNumberSchema,
  crowdMessageSchema,
  pingSchema,
  queryIdSchema,
  queryMessageSchema,
  rosterMessageSchema,
  toWireRefusal,
} from "@going-once/protocol";
import { firstProblem, type Refusal } from "@going-once/rules";
import { fromGavel } from "@going-once/rules/format-1";
import { answerQuery } from "@going-once/rules/room";
import { SECOND } from "../../platform/clock.ts";
import { parseJson } from "../../platform/json.ts";
import { refuse } from "../../platform/messages.ts";
import { TokenBucket } from "../../platform/token-bucket.ts";
import type { LiveRoom } from "../live-room.ts";
import type { Viewer } from "./broadcaster.ts";

/** A connection is dropped once it has been this many bursts over its limit. */
const BURSTS_FORGIVEN = 5;

const REPLIED_TO = ["query", "crowd", "roster"];

export class Connection {
  private readonly bucket: TokenBucket;
  private readonly overLimit: TokenBucket;
  private isDropped = false;

  constructor(
    private readonly live: LiveRoom,
    readonly viewer: Viewer,
    private readonly sendWholeRoster: () => void,
  ) {
    const { clock, limits } = live.services;
    const rate = { burst: limits.commandsBurst, perMs: limits.commandsPerSecond / SECOND };
    this.bucket = new TokenBucket(clock, rate);
    this.overLimit = new TokenBucket(clock, { ...rate, burst: rate.burst * BURSTS_FORGIVEN });
  }

  /** Counts a frame against the connection's limit. */
  admit(): "allowed" | "too-fast" | "dropped" {
    if (this.isDropped) return "dropped";
    if (this.bucket.take()) return "allowed";
    return this.tolerate() ? "too-fast" : "dropped";
  }

  /** Counts a frame that is not acted on. False once there have been too many, and the connection is dropped. */
  tolerate(): boolean {
    if (!this.isDropped && !this.overLimit.take()) {
      this.isDropped = true;
      this.viewer.drop(CLOSE.flooding);
    }
    return !this.isDropped;
  }

  /** Every message gets an answer, whatever it holds. `size` is that of its whole frame, in bytes. */
  receive(type: string, text: string, size: number): void {
    const admitted = this.admit();
    if (admitted === "dropped" || !this.live.isListening(this.viewer)) return;
    const message = parseJson(text);
    const refusal =
      admitted === "too-fast" ? refuse("too-fast") : (this.whyTooLarge(size) ?? this.act(type, message));
    if (refusal) this.reject(type, message, refusal);
  }

  private whyTooLarge(size: number): Refusal | null {
    const { messageBytes } = this.live.services.limits;
    return size > messageBytes ? refuse("too-large.message", { bytes: messageBytes }) : null;
  }

  private reject(type: string, message: unknown, refusal: Refusal): void {
    const { live, viewer } = this;
    const id = REPLIED_TO.includes(type) ? queryIdSchema.safeParse(message).data?.id : undefined;
    if (id !== undefined) {
      live.tell(viewer, "reply", { id, result: { ok: false, ...toWireRefusal(refusal) } });
      return;
    }
    const n = type === "command" ? commandNumberSchema.safeParse(message).data?.n : undefined;
    const answer = live.commands.reject(viewer.person, n ?? 0, refusal);
    if (answer) live.tell(viewer, "u", [null, null, [answer]]);
  }

  private act(type: string, message: unknown): Refusal | null {
    const { live, viewer } = this;
    const malformed = (error: Parameters<typeof firstProblem>[0]): Refusal =>
      refuse("malformed.message", { problem: firstProblem(error) });
    if (type === "command") {
      const parsed = commandMessageSchema.safeParse(message);
      if (!parsed.success) return malformed(parsed.error);
      const { n, command } = parsed.data;
      return live.commands.take(viewer.person, n, command.type === "gavel" ? fromGavel(command) : command);
    }
    if (type === "query") {
      const parsed = queryMessageSchema.safeParse(message);
      if (!parsed.success) return malformed(parsed.error);
      const result = answerQuery(
        live.room,
        viewer.person,
        parsed.data.query,
        live.words.dictionary(live.room),
      );
      if (!result.ok) return result;
      live.tell(viewer, "reply", { id: parsed.data.id, result });
    } else if (type === "crowd") {
      const parsed = crowdMessageSchema.safeParse(message);
      if (!parsed.success) return malformed(parsed.error);
      const { id, match, move } = parsed.data;
      live.crowd.submit({ by: viewer.person, match, move }, (refusal) => {
        if (refusal) this.reject(type, message, refusal);
        else live.tell(viewer, "reply", { id, result: { ok: true, value: null } });
      });
    } else if (type === "roster") {
      const parsed = rosterMessageSchema.safeParse(message);
      if (!parsed.success) return malformed(parsed.error);
      this.sendWholeRoster();
      live.tell(viewer, "reply", { id: parsed.data.id, result: { ok: true, value: null } });
    } else if (type === "ping") {
      const parsed = pingSchema.safeParse(message);
      if (!parsed.success) return malformed(parsed.error);
      live.tell(viewer, "pong", { sent: parsed.data.sent, now: live.services.clock.now() });
    } else {
      return refuse("malformed.message-type");
    }
    return null;
  }
}
