// Colyseus's Redis presence and driver, on connections that outlive a restart of Redis.
import { isIP } from "node:net";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { HOUR, SECOND } from "../platform/clock.ts";
import { isCertificateError, messageOf, NotNowError, placeOf, StartError } from "../platform/start-error.ts";

const RECONNECT_EVERY = 250;
const COMMAND_TIMEOUT = 2 * SECOND;
/** After trouble, every process has this long to reconnect and list its rooms again. */
const SETTLING_TIME = 2 * SECOND;
/** Redis answers, but will not do our work: for want of rights or memory, or because it is a replica. */
const REFUSAL = /^(NOPERM|NOAUTH|WRONGPASS|READONLY|OOM|MISCONF)/;
/** One of each kind that Colyseus uses. */
const CHANNELS = ["$check", "p:check", "ipc:check"];
const HASHES = ["roomcaches", "roomcount"];

function keyOf(process: string): string {
  return `going-once:process:${process}`;
}

function startFailure(error: Error, place: string): StartError {
  const cause = `(${messageOf(error)}).`;
  if (isCertificateError(error))
    return new StartError(
      `The certificate of Redis at ${place} is not trusted ${cause} It must be for that host, and from a public authority or one in the file that NODE_EXTRA_CA_CERTS names.`,
    );
  if (error.name !== "ReplyError") return new NotNowError(`Redis at ${place} cannot be reached ${cause}`);
  const advice = error.message.startsWith("NOPERM")
    ? " Its user needs keys and channels: ~* &* +@all -@dangerous +info."
    : "";
  return new StartError(`Redis at ${place} cannot be used ${cause}${advice}`);
}

class Presence extends RedisPresence {
  constructor(pub: Redis, sub: Redis) {
    super({ lazyConnect: true });
    this.pub = pub;
    this.sub = sub;
  }

  /** After a reconnection, Redis has none of our subscriptions. */
  async subscribeAgain(): Promise<void> {
    const topics = this.subscriptions.eventNames().map(String);
    if (topics.length > 0) await this.sub.subscribe(...topics);
  }
}

export class RedisLink {
  readonly presence: Presence;
  readonly driver: RedisDriver;
  isRefusing = false;
  private readonly commands: Redis;
  private readonly connections: readonly [commands: Redis, messages: Redis];
  private readonly returnListeners: (() => void)[] = [];
  private troubledAt = Number.NEGATIVE_INFINITY;
  private isInTrouble = false;
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(
    private readonly url: string,
    private readonly log: Logger,
  ) {
    const { protocol, hostname } = new URL(url);
    // A host that serves many tells them apart by the name, which Node does not send by itself.
    const isNamed = protocol === "rediss:" && !isIP(hostname.replace(/^\[|\]$/g, ""));
    const connection = (): Redis =>
      new Redis(url, {
        ...(isNamed && { tls: { servername: hostname } }),
        lazyConnect: true,
        // A player is waiting on each command, so commands fail at once while Redis is down.
        enableOfflineQueue: false,
        autoResendUnfulfilledCommands: false,
        autoResubscribe: false,
        commandTimeout: COMMAND_TIMEOUT,
        connectTimeout: 2 * COMMAND_TIMEOUT,
        retryStrategy: () => RECONNECT_EVERY,
      });
    const [commands, messages] = [connection(), connection()];
    this.connections = [commands, messages];
    this.commands = this.neverRejecting(commands);
    this.presence = new Presence(this.commands, this.neverRejecting(messages));
    this.driver = Object.assign(new RedisDriver({ lazyConnect: true }), { _client: this.commands });
  }

  get isConnected(): boolean {
    return !this.isRefusing && this.connections.every(({ status }) => status === "ready");
  }

  /** Whether Redis has been up long enough to trust it when it says that a room is not running. */
  get isSettled(): boolean {
    return this.isConnected && performance.now() - this.troubledAt > SETTLING_TIME;
  }

  async connect(): Promise<void> {
    const failures: Error[] = [];
    const note = (error: Error): unknown => failures.push(error);
    await Promise.all(this.connections.map((redis) => redis.on("error", note).connect().catch(note)));
    if (failures.length === 0) await this.checkRights().catch(note);
    const [failure] = failures;
    if (failure) {
      this.close();
      throw startFailure(failure, placeOf(this.url));
    }
    for (const redis of this.connections)
      redis
        .off("error", note)
        .on("error", (error) => this.trouble(error))
        .on("ready", () => this.returned());
    this.onReturn(() => void this.presence.subscribeAgain());
    this.heartbeat = setInterval(() => this.beat(), COMMAND_TIMEOUT).unref();
  }

  /** Calls back after each reconnection, since Redis may have restarted empty. */
  onReturn(act: () => void): void {
    this.returnListeners.push(act);
  }

  /** Leaves a sign by which other processes can tell that they share this Redis. False if it could not. */
  async listProcess(id: string): Promise<boolean> {
    return this.isConnected && (await this.commands.set(keyOf(id), "", "PX", HOUR)) === "OK";
  }

  async lacksProcess(id: string): Promise<boolean> {
    return (await this.commands.exists(keyOf(id))) === 0;
  }

  /** A dead process loses its subscriptions at once, so this is a quick check that it is alive. */
  async hasSubscriber(channel: string): Promise<boolean> {
    const reply = await this.commands.pubsub("NUMSUB", channel);
    return Number(reply?.[1]) > 0;
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.isInTrouble = true;
    for (const redis of this.connections) redis.disconnect();
  }

  /** Tries what rooms will need. A user can be let in, and yet have no right to any channel. */
  private async checkRights(): Promise<void> {
    const [commands, messages] = this.connections;
    await messages.subscribe(...CHANNELS);
    await messages.unsubscribe(...CHANNELS);
    const key = keyOf("check");
    await Promise.all([
      ...CHANNELS.map((channel) => commands.publish(channel, "null")),
      commands.pubsub("NUMSUB", ...CHANNELS),
      ...HASHES.flatMap((hash) => [commands.hget(hash, "check"), commands.hdel(hash, "check")]),
      commands.hset(`${key}:hash`, "check", ""),
      commands.hdel(`${key}:hash`, "check"),
      commands.set(key, "", "PX", SECOND),
      commands.exists(key),
    ]);
  }

  private async checkAgain(): Promise<void> {
    await this.checkRights();
    this.isRefusing = false;
    this.returned();
  }

  private returned(): void {
    this.troubledAt = performance.now();
    if (this.isConnected) for (const act of this.returnListeners) act();
  }

  /** Pings both connections, since one that only listens cannot tell that it has been cut. */
  private beat(): void {
    for (const redis of this.connections)
      if (redis.status === "ready")
        redis.ping().catch(() => redis.status === "ready" && redis.disconnect(true));
    if (this.isRefusing) this.checkAgain().catch((error) => this.trouble(error));
    if (!this.isInTrouble || !this.isSettled) return;
    this.isInTrouble = false;
    this.log.info("Redis is back");
  }

  private trouble(error: unknown): void {
    this.troubledAt = performance.now();
    // Only the message: the error itself names its command's arguments, a password among them.
    const why = messageOf(error);
    const isNewRefusal = !this.isRefusing && REFUSAL.test(why);
    if (!this.isInTrouble || isNewRefusal) this.log.error({ why }, "Redis is failing");
    this.isInTrouble = true;
    this.isRefusing ||= isNewRefusal;
  }

  /** Colyseus leaves most of its commands unawaited, so one that rejected would end the process. */
  private neverRejecting(redis: Redis): Redis {
    return new Proxy(redis, {
      get: (_, name) => {
        const member: unknown = Reflect.get(redis, name);
        if (typeof member !== "function") return member;
        return (...args: unknown[]): unknown => {
          const result: unknown = member.apply(redis, args);
          return result instanceof Promise ? result.catch((error) => this.trouble(error)) : result;
        };
      },
    });
  }
}
