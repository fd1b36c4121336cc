import {
  checkName,
  claimSchema,
  connectSchema,
  type Invite,
  joinSchema,
  newDeviceSchema,
  newRoomSchema,
  parseRoomCode,
  pickSiteSchema,
} from "@going-once/protocol";
import { accept, type Refusal, type Result } from "@going-once/rules";
import { type Context, Hono } from "hono";
import { refuse } from "../platform/messages.ts";
import { hashOf, tokenFor } from "../platform/secrets.ts";
import { RoomMaker } from "../rooms/create.ts";
import type { Directory } from "../rooms/rpc/directory.ts";
import type { Services } from "../rooms/services.ts";
import type { Invites } from "./invites.ts";
import { RateLimit } from "./rate-limit.ts";
import { bearerTokenHash, type Env, readJson, refused, reply } from "./replies.ts";
import { readReport } from "./report-route.ts";
import type { Site } from "./site.ts";
import { uploadWordList } from "./word-list-route.ts";

export interface RoomRoutesOptions {
  readonly services: Services;
  readonly directory: Directory;
  readonly site: Site;
  readonly build: string;
  readonly invites: Invites;
  /** By address. Link previews count against it too. */
  readonly wrongCodes: RateLimit;
}

export function roomRoutes({
  services,
  directory,
  site,
  build,
  invites,
  wrongCodes,
}: RoomRoutesOptions): Hono<Env> {
  const { clock, limits, secrets } = services;
  const allow = (count: number): RateLimit => new RateLimit(clock, site, count);
  const newRooms = allow(limits.newRoomsPerMinute);
  const joins = allow(limits.joinsPerMinute);
  const uploads = allow(limits.uploadsPerMinute);
  const downloads = allow(limits.uploadsPerMinute);
  const reports = allow(limits.reportsPerMinute);
  const connections = allow(limits.connectionsPerMinute);
  const rooms = new RoomMaker(services);
  const tokenIn = (code: string, key: string | undefined): string =>
    key ? tokenFor(code, key) : secrets.token();
  const inviteTo = (c: Context<Env>): Invite =>
    invites.for(c.env.incoming, parseRoomCode(c.req.param("code") ?? "") ?? "");
  const guessing = (): Refusal => refuse("too-fast.codes");

  /** Counts wrong codes. Past the limit an address is refused for right codes too, so guessing tells it nothing. */
  async function inRoom<Value>(
    c: Context<Env>,
    act: (code: string) => Promise<Result<Value>>,
  ): Promise<Result<Value>> {
    return wrongCodes.isSpent(c) ? guessing() : tryRoom(c, act);
  }

  async function tryRoom<Value>(
    c: Context<Env>,
    act: (code: string) => Promise<Result<Value>>,
  ): Promise<Result<Value>> {
    const code = parseRoomCode(c.req.param("code") ?? "");
    const result = code ? await act(code) : refuse("no-such-room");
    // Guesses that are sent together all pass the first check, so it is made again.
    const revealsRoom = !result.ok || c.req.method === "GET";
    if (revealsRoom && wrongCodes.isSpent(c)) return guessing();
    if (!result.ok && result.code === "no-such-room") wrongCodes.take(c);
    return result;
  }

  return new Hono<Env>()
    .post("/", async (c) => {
      const body = await readJson(c, limits.bodyBytes, newRoomSchema);
      if (!body.ok) return refused(c, body);
      if (!newRooms.take(c)) return refused(c, refuse("too-fast.rooms"));
      return reply(c, await rooms.make(body.value), 201);
    })
    .get("/:code", async (c) => reply(c, await inRoom(c, (code) => directory.ask(code, "facts", null))))
    .post("/:code/people", async (c) => {
      const body = await readJson(c, limits.bodyBytes, joinSchema);
      if (!body.ok) return refused(c, body);
      if (!joins.take(c)) return refused(c, refuse("too-fast"));
      const { key, ...asked } = body.value;
      const who = "screen" in asked ? { screen: true as const, by: hashOf(asked.token ?? "") } : asked;
      const joined = await inRoom(c, async (code) => {
        const token = tokenIn(code, key);
        const outcome = await directory.ask(code, "join", { who, tokenHash: hashOf(token) });
        return outcome.ok ? accept({ token }) : outcome;
      });
      return reply(c, joined, 201);
    })
    .post("/:code/passes", async (c) => {
      if (!joins.take(c)) return refused(c, refuse("too-fast"));
      // It ends a link, from which a chat program would drop a last dash or underscore.
      const pass = Buffer.from(secrets.token(), "base64url").toString("hex");
      const asked = { tokenHash: bearerTokenHash(c), hash: hashOf(pass) };
      const issued = await inRoom(c, (code) => directory.ask(code, "issuePass", asked));
      return issued.ok ? c.json({ pass }, 201) : refused(c, issued);
    })
    .post("/:code/devices", async (c) => {
      const body = await readJson(c, limits.bodyBytes, newDeviceSchema);
      if (!body.ok) return refused(c, body);
      if (!joins.take(c)) return refused(c, refuse("too-fast"));
      const { pass, key } = body.value;
      const moved = await inRoom(c, async (code) => {
        const token = tokenIn(`${code} ${pass}`, key);
        const outcome = await directory.ask(code, "usePass", {
          hash: hashOf(pass),
          tokenHash: hashOf(token),
        });
        return outcome.ok ? accept({ token }) : outcome;
      });
      return reply(c, moved, 201);
    })
    .delete("/:code/claims", async (c) => {
      const withdrawn = await inRoom(c, (code) => directory.ask(code, "withdrawClaim", bearerTokenHash(c)));
      return withdrawn.ok ? c.json({}) : refused(c, withdrawn);
    })
    .post("/:code/claims", async (c) => {
      const body = await readJson(c, limits.bodyBytes, claimSchema);
      const name = body.ok ? checkName(body.value.name, limits) : body;
      if (!name.ok) return refused(c, name);
      if (!joins.take(c)) return refused(c, refuse("too-fast"));
      const [token, number] = [secrets.token(), secrets.claimNumber()];
      const claim = { name: name.value, number, tokenHash: hashOf(token) };
      const claimed = await inRoom(c, (code) => directory.ask(code, "claim", claim));
      return claimed.ok ? c.json({ token, number }, 201) : refused(c, claimed);
    })
    .post("/:code/connections", async (c) => {
      const body = await readJson(c, limits.bodyBytes, connectSchema);
      if (!body.ok) return refused(c, body);
      const tokenHash = hashOf(body.value.token);
      // A good token always gets in, so one person's guesses cannot lock out a class behind the same router.
      const reservation = await tryRoom(c, async (code) => {
        const ticket = await directory.ask(code, "identify", tokenHash);
        if (!ticket.ok) return ticket;
        if (!connections.take(c, tokenHash)) return refuse("too-fast");
        return directory.reserve(code, { ...ticket.value, roster: body.value.roster });
      });
      if (!reservation.ok) return refused(c, reservation);
      const invite = inviteTo(c);
      return reply(c, accept({ reservation: reservation.value, build, site: invite.site, invite }));
    })
    .get("/:code/invite", async (c) => {
      const room = await inRoom(c, (code) => directory.ask(code, "facts", null));
      return room.ok ? c.json(inviteTo(c)) : refused(c, room);
    })
    .put("/:code/invite", async (c) => {
      const body = await readJson(c, limits.bodyBytes, pickSiteSchema);
      if (!body.ok) return refused(c, body);
      const picked = await tryRoom(c, async (code) => {
        const host = await directory.ask(code, "checkHost", bearerTokenHash(c));
        if (!host.ok) return host;
        const isOffered = invites.pick(c.env.incoming, code, body.value.site);
        return isOffered ? accept(inviteTo(c)) : refuse("no-such-address");
      });
      return reply(c, picked);
    })
    .get("/:code/reports/:id", async (c) => {
      const asked = { tokenHash: bearerTokenHash(c), id: c.req.param("id") };
      const isAllowed = (): boolean => reports.take(c);
      c.header("cache-control", "no-store");
      return reply(
        c,
        await inRoom(c, (code) => readReport(services, directory, { ...asked, code }, isAllowed)),
      );
    })
    .delete("/:code", async (c) => {
      const deleted = await tryRoom(c, (code) => directory.ask(code, "deleteRoom", bearerTokenHash(c)));
      return deleted.ok ? c.json({}) : refused(c, deleted);
    })
    .get("/:code/word-list", async (c) => {
      const id = await inRoom(c, (code) => directory.ask(code, "wordListId", bearerTokenHash(c)));
      if (!id.ok) return refused(c, id);
      if (!downloads.take(c)) return refused(c, refuse("too-fast.lists"));
      const text = id.value === null ? null : await services.store.readWordList(id.value);
      return c.json({ text: text ?? "" });
    })
    .put("/:code/word-list", async (c) => {
      const isAllowed = (): boolean => uploads.take(c);
      return reply(c, await inRoom(c, (code) => uploadWordList(c, services, directory, code, isAllowed)));
    });
}
