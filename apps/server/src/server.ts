// Puts a server together. Tests call this too, with a clock or a store of their own.
import "./platform/zod-set-up.ts";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { DEFAULT_LIMITS, type Limits } from "@going-once/protocol";
import type { Logger } from "pino";
import { Peers } from "./colyseus/peers.ts";
import { ProcessCheck } from "./colyseus/process-check.ts";
import { RedisLink } from "./colyseus/redis.ts";
import { startSockets } from "./colyseus/sockets.ts";
import { makeApp } from "./http/app.ts";
import { type Links, linksOf, listen } from "./http/listen.ts";
import { listenerOf } from "./http/listener.ts";
import { readWebClient } from "./http/pages.ts";
import { closerOf } from "./http/requests-under-way.ts";
import { isLoopback, isOurOrigin, type Site } from "./http/site.ts";
import { type Clock, SECOND, systemClock } from "./platform/clock.ts";
import { standardErrorLog } from "./platform/log.ts";
import { refuse } from "./platform/messages.ts";
import { metricsOf, noCounts } from "./platform/metrics.ts";
import { randomSecrets, type Secrets } from "./platform/secrets.ts";
import { Rush } from "./rooms/connections/returns.ts";
import { Batching } from "./rooms/log/batching.ts";
import type { Services } from "./rooms/services.ts";
import { keepExpiring } from "./storage/expiry.ts";
import { openPostgresStore } from "./storage/postgres/store.ts";
import { openSqliteStore } from "./storage/sqlite/store.ts";
import { waitingForLocks } from "./storage/sqlite/wait-for-locks.ts";
import type { Store } from "./storage/store.ts";
import { Tunnel, type TunnelNews } from "./tunnel/tunnel.ts";
import { ListFiles } from "./workers/list-files.ts";
import { startWorkerPool, type WorkerPool } from "./workers/pool.ts";
import { WordLists } from "./workers/word-lists.ts";

export interface ServerOptions {
  readonly port: number;
  readonly host?: string | undefined;
  /** The data folder. */
  readonly data: string;
  /** PostgreSQL, in place of SQLite in the data folder. */
  readonly databaseUrl?: string | undefined;
  /** Makes this one of several processes. */
  readonly redisUrl?: string | undefined;
  /** The host and path at which clients reach this process alone. By default, where it listens. */
  readonly processAddress?: string | undefined;
  readonly publicUrl?: string | undefined;
  readonly trustProxy?: number;
  /** Also serves at a public address, through a tunnel. */
  readonly share?: boolean;
  readonly onTunnel?: (news: TunnelNews) => void;
  readonly metrics?: boolean;
  readonly limits?: Partial<Limits>;
  readonly logLevel?: string;

  readonly clock?: Clock;
  readonly secrets?: Partial<Secrets>;
  readonly store?: Store;
  readonly workers?: WorkerPool;
  readonly log?: Logger;
  /** The folder of the built client; null serves none. */
  readonly web?: string | null;
}

export interface RunningServer {
  readonly links: Links;
  /** Finishes and answers every commit that is under way, then lets go of everything. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { web = fileURLToPath(new URL("../web", import.meta.url)), redisUrl, processAddress } = options;
  const client = web === null ? null : readWebClient(web);
  const services = await servicesOf(options);
  const tunnel = options.share ? new Tunnel(services, (news) => options.onTunnel?.(news)) : null;
  const site: Site = { ...siteOf(options), tunnel };
  const server = createServer({
    requestTimeout: 120 * SECOND,
    headersTimeout: 20 * SECOND,
    connectionsCheckingInterval: 5 * SECOND,
  });
  const redis = redisUrl ? new RedisLink(redisUrl, services.log) : null;
  const processes = new ProcessCheck(services.store, redis, services.log);

  async function release(): Promise<void> {
    redis?.close();
    await processes.stop();
    await services.workers.close();
    await services.store.close();
  }

  await orUndo(redis?.connect(), release);
  await orUndo(processes.start(), release);
  const ownAddress = ({ local, network }: Links): string => new URL(network[0] ?? local).host;
  let links: Links;
  const peers = redis && new Peers(redis, () => processAddress ?? ownAddress(links));
  // Without a public URL, a process on its own host cannot know the page's origin. A socket still needs a reservation.
  const isAnyOrigin = site.hasSocketsElsewhere === true && !site.publicUrl;
  const sockets = await startSockets(
    services,
    server,
    (request) => isAnyOrigin || isOurOrigin(site, request),
    peers,
  );
  const app = makeApp({
    services,
    directory: sockets.directory,
    site,
    client,
    metrics: options.metrics ? metricsOf(services.counts) : null,
    networkLinks: () => (server.listening ? linksOf(server).network : []),
    whyUnhealthy() {
      if (processes.isInConflict) return refuse("unavailable.other-process");
      return redis?.isRefusing ? refuse("unavailable.redis-refuses") : null;
    },
  });
  server.on("request", listenerOf(app, site));
  const stopListening = closerOf(server);
  const stopExpiring = keepExpiring(services);

  async function stop(): Promise<void> {
    stopExpiring();
    tunnel?.stopListening();
    // First, so that a proxy sends the clients of these rooms to another process.
    await stopListening();
    await sockets.close();
    server.closeAllConnections();
    await Promise.all([tunnel?.close(), release()]);
  }

  await orUndo(listen(server, options.port, options.host), stop);
  links = linksOf(server);
  await orUndo(tunnel?.open(server), stop);
  return { links, stop };
}

async function orUndo(step: Promise<void> | undefined, undo: () => Promise<void>): Promise<void> {
  try {
    await step;
  } catch (error) {
    await undo();
    throw error;
  }
}

function siteOf({
  host = "",
  publicUrl: given,
  trustProxy = 0,
  redisUrl,
  processAddress,
}: ServerOptions): Site {
  const publicUrl = given ? new URL(given.replace(/\/*$/, "/")) : null;
  const isBehindSite = publicUrl !== null && processAddress?.split("/")[0] === publicUrl.host;
  // The addresses that stand for "all of them" would pass for loopback in a link.
  const isLoopbackOnly = isLoopback(host) && host !== "0.0.0.0" && host !== "::";
  return { publicUrl, trustProxy, isLoopbackOnly, hasSocketsElsewhere: Boolean(redisUrl) && !isBehindSite };
}

async function servicesOf(options: ServerOptions): Promise<Services> {
  const { databaseUrl, data } = options;
  const store =
    options.store ??
    (databaseUrl ? await openPostgresStore(databaseUrl) : waitingForLocks(openSqliteStore(data)));
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const workers = options.workers ?? startWorkerPool(new URL("./worker.js", import.meta.url), limits);
  return {
    store,
    workers,
    listFiles: new ListFiles(workers),
    wordLists: new WordLists(store, workers, limits),
    clock: options.clock ?? systemClock,
    secrets: { ...randomSecrets, ...options.secrets },
    limits,
    log: options.log ?? standardErrorLog(options.logLevel ?? "info"),
    counts: noCounts(),
    rush: new Rush(),
    batching: new Batching(),
  };
}
