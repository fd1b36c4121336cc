// The address that goes in a shared link, and who can open it.
import type { IncomingMessage } from "node:http";
import type { Invite } from "@going-once/protocol";
import { LRUCache } from "lru-cache";
import { SECOND, systemClock } from "../platform/clock.ts";
import { TokenBucket } from "../platform/token-bucket.ts";
import { networkAdapters } from "./adapters.ts";
import { reachOf, type Site, siteUrlOf } from "./site.ts";

const ROOMS_REMEMBERED = 1000;
const SETTLED = { choices: {}, mayChange: false } as const;

export class Invites {
  /** By room. Not stored, since an address says nothing once the machine has moved. */
  private readonly picked = new LRUCache<string, string>({ max: ROOMS_REMEMBERED });
  /** Asking the system for its addresses is dear, so when many connect at once it is asked once a second. */
  private readonly looks = new TokenBucket(systemClock, { burst: 50, perMs: 1 / SECOND });
  private network: Invite["choices"] = {};

  constructor(
    private readonly site: Site,
    /** The links at which other devices on this network reach the server. */
    private readonly networkLinks: () => readonly string[],
  ) {}

  for(request: IncomingMessage, code = ""): Invite {
    const { publicUrl, tunnel, isLoopbackOnly } = this.site;
    const state = tunnel?.state ?? "off";
    // These visitors are strangers, and learn nothing of the machine's other addresses.
    if (tunnel?.carries(request)) return { site: null, reach: "anyone", tunnel: state, ...SETTLED };
    if (publicUrl)
      return { site: publicUrl.href, reach: reachOf(publicUrl.hostname), tunnel: state, ...SETTLED };

    const { origin } = request.headers;
    const page = origin ? new URL(origin) : siteUrlOf(this.site, request);
    const pageReach = reachOf(page?.hostname ?? "");
    const shared = state === "open" ? tunnel?.url?.href : undefined;
    if (this.looks.take()) this.network = labelled(this.networkLinks());
    const network = Object.keys(this.network);
    const isOffered = pageReach !== "anyone" && this.isNearby(request);
    const choices = isOffered ? { ...(shared && { [shared]: "Cloudflare" }), ...this.network } : {};
    const picked = Object.keys(choices).find((link) => link === this.picked.get(code));
    const site = picked ?? shared ?? (pageReach === "device" ? network[0] : null) ?? null;
    const reach = site === null ? pageReach : site === shared ? "anyone" : "network";
    const mayChange = state !== "off" || (!isLoopbackOnly && pageReach !== "anyone");
    return { site, reach, tunnel: state, choices, mayChange };
  }

  /** False unless the link is one that this request was offered. */
  pick(request: IncomingMessage, code: string, link: string): boolean {
    if (!Object.hasOwn(this.for(request).choices, link)) return false;
    this.picked.set(code, link);
    return true;
  }

  /** Behind a proxy everybody seems near, and of several processes each has other addresses. */
  private isNearby({ socket }: IncomingMessage): boolean {
    const { trustProxy, hasSocketsElsewhere } = this.site;
    return trustProxy === 0 && !hasSocketsElsewhere && reachOf(socket.remoteAddress ?? "") !== "anyone";
  }
}

function labelled(network: readonly string[]): Invite["choices"] {
  const names = new Map(networkAdapters().map(({ address, name }) => [address, name]));
  return Object.fromEntries(network.map((link) => [link, names.get(new URL(link).hostname) ?? ""]));
}
