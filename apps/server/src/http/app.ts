import type { Refusal } from "@going-once/rules";
import { Hono } from "hono";
import { compress } from "hono/compress";
import type { Registry } from "prom-client";
import { refuse } from "../platform/messages.ts";
import type { Directory } from "../rooms/rpc/directory.ts";
import type { Services } from "../rooms/services.ts";
import { QueueFull } from "../workers/pool.ts";
import { gameRoutes } from "./game-routes.ts";
import { Invites } from "./invites.ts";
import { meaningRoutes } from "./meaning-routes.ts";
import { pageRoutes, type WebClient } from "./pages.ts";
import { Previews } from "./previews/previews.ts";
import { RateLimit } from "./rate-limit.ts";
import { type Env, refused } from "./replies.ts";
import { roomRoutes } from "./room-routes.ts";
import { basePath, isOurOrigin, type Site } from "./site.ts";
import { spellingRoutes } from "./spelling-routes.ts";

export interface AppOptions {
  readonly services: Services;
  readonly directory: Directory;
  readonly site: Site;
  readonly client: WebClient | null;
  readonly metrics: Registry | null;
  /** The links at which other devices on this network reach the server. */
  networkLinks(): readonly string[];
  /** Why this process cannot do its work, though the database takes a write. */
  whyUnhealthy(): Refusal | null;
}

export function makeApp({
  services,
  directory,
  site,
  client,
  metrics,
  networkLinks,
  whyUnhealthy,
}: AppOptions): Hono<Env> {
  const base = basePath(site);
  const app = new Hono<Env>({
    // A proxy may take the sub-path off, or leave it on.
    getPath: ({ url }) => {
      const { pathname } = new URL(url);
      return `${pathname}/`.startsWith(base) ? `/${pathname.slice(base.length)}` : pathname;
    },
  });

  const invites = new Invites(site, networkLinks);
  const wrongCodes = new RateLimit(services.clock, site, services.limits.wrongCodesPerMinute);

  app.use("/api/*", async (c, next) =>
    isOurOrigin(site, c.env.incoming) ? next() : refused(c, refuse("bad-origin")),
  );
  app.use("/api/games/*", compress());
  app.route(
    "/api/rooms",
    roomRoutes({ services, directory, site, build: client?.build ?? "", invites, wrongCodes }),
  );
  app.route("/api/games", gameRoutes(services));
  app.route("/api/meanings", meaningRoutes(services, site));
  app.route("/api/spellings", spellingRoutes(services, site));
  app.get("/api/site", (c) => c.json({ site: invites.for(c.env.incoming).site }));
  app.get("/healthz", (c) =>
    services.store.check().then(
      () => {
        const why = whyUnhealthy() ?? (directory.canReachPeers ? null : refuse("unavailable.redis"));
        return why ? refused(c, why) : c.json({ status: "ok" });
      },
      () => refused(c, refuse("storage-failed.health")),
    ),
  );
  if (metrics)
    app.get("/metrics", async (c) =>
      site.tunnel?.carries(c.env.incoming)
        ? c.notFound()
        : c.text(await metrics.metrics(), 200, { "content-type": metrics.contentType }),
    );
  if (client) app.route("/", pageRoutes(client, site, new Previews(services), wrongCodes));
  app.notFound((c) => refused(c, refuse("not-found")));
  // What gets this far is the database, a worker or another process failing.
  app.onError((err, c) => {
    if (err instanceof QueueFull) services.log.warn({ why: err.message }, "a request was turned away");
    else services.log.error({ err, method: c.req.method }, "a request failed");
    return refused(c, refuse("unavailable"));
  });
  return app;
}
