import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Command, Option } from "commander";
import * as z from "zod/mini";
import manifest from "../../../../package.json" with { type: "json" };
import type { Links } from "../http/listen.ts";
import { standardErrorLog } from "../platform/log.ts";
import { placeOf } from "../platform/start-error.ts";
import { type ServerOptions, startServer } from "../server.ts";
import type { TunnelNews } from "../tunnel/tunnel.ts";
import { checkClusterFlags } from "./cluster-flags.ts";
import { unusedVariables, warnUnused } from "./every-flag-counts.ts";
import { addLimits, dataFlag, flag, parsedBy, wholeNumber, withVariableLimits } from "./flags.ts";
import { checkShareFlags, linesOf } from "./share.ts";

const webAddress = parsedBy(
  z.url({ protocol: /^https?$/ }).check(z.regex(/^https?:\/\/[^@?#]+$/i)),
  "an address such as https://example.com/games/",
);

/** The root command: with no subcommand, `going-once` serves. */
export function serveCommand(): Command {
  return new Command("going-once")
    .description("Two auction games that friends play in a browser. With no command, it serves them.")
    .addOption(
      new Option("--port <n>", "the port to listen on")
        .env("PORT")
        .argParser(wholeNumber(0, 65_535))
        .default(2567),
    )
    .addOption(flag("--host <address>", "the address to listen on (default: all of them)"))
    .addOption(dataFlag())
    .addOption(
      flag("--share [on]", "also serve at a public address, through Cloudflare's cloudflared or wrangler")
        .preset("on")
        .argParser(parsedBy(z.stringbool(), "on or off")),
    )
    .addOption(
      flag("--public-url <url>", "the address that people open, behind a proxy").argParser(webAddress),
    )
    .addOption(
      flag("--trust-proxy <n>", "how many proxies are in front").argParser(wholeNumber(0)).default(0),
    )
    .addOption(
      flag("--database-url <url>", "keep rooms in this PostgreSQL database, and not in the data folder"),
    )
    .addOption(flag("--redis-url <url>", "share the site with other processes through this Redis"))
    .addOption(flag("--process-address <address>", "where browsers reach this one process, such as /p/1"))
    .addOption(flag("--limit <name=n>", "change a limit; repeat it, or use commas").argParser(addLimits))
    .addOption(
      flag("--metrics [on]", "serve Prometheus metrics at /metrics")
        .preset("on")
        .argParser(parsedBy(z.stringbool(), "on or off")),
    )
    .addOption(
      flag("--log-level <level>", "how much to log")
        .choices(["debug", "info", "warn", "error", "silent"])
        .default("info"),
    )
    .allowExcessArguments()
    .action(({ limit, ...flags }: ServerOptions & { limit?: ServerOptions["limits"] }, command: Command) => {
      const [stray] = command.args;
      if (stray !== undefined) command.error(`error: unknown command '${stray}'. See going-once --help.`);
      checkShareFlags(flags);
      if (flags.databaseUrl && command.getOptionValueSource("data") === "cli")
        warnUnused("--data is not used, since the rooms are in PostgreSQL.");
      const limits = withVariableLimits(limit);
      return serve({ ...flags, ...checkClusterFlags(flags), data: resolve(flags.data), limits }, command);
    });
}

async function serve(options: ServerOptions, command: Command): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  const log = standardErrorLog(options.logLevel ?? "info");
  // Not refused: an image sets the folder whatever the database, and people have variables of their own.
  for (const unused of unusedVariables(command)) log.warn(unused, "a variable is not used");
  // News of the tunnel can come before the server has started, and belongs under the greeting.
  let greeted = (): void => {};
  const afterGreeting = new Promise<void>((done) => {
    greeted = done;
  });
  const onTunnel = (news: TunnelNews): void =>
    void afterGreeting.then(() => process.stdout.write(indented(linesOf(news))));
  const server = await startServer({ ...options, log, onTunnel });
  // Every acknowledged move is in the database, so a fresh process is the safest way on.
  process.on("uncaughtException", (err) => {
    log.fatal({ err }, "crashed");
    process.exit(1);
  });
  // The handlers stay on, since a terminal and npm each pass a signal on, and it can come twice.
  const signalled = new Promise<string>((done) => process.on("SIGTERM", done).on("SIGINT", done));
  process.stdout.write(greeting(server.links, options));
  greeted();
  const { databaseUrl, redisUrl, data, processAddress } = options;
  const storage = databaseUrl ? { database: placeOf(databaseUrl) } : { data };
  const redis = redisUrl && placeOf(redisUrl);
  log.info(
    { version: manifest.version, url: server.links.local, ...storage, redis, processAddress },
    "started",
  );
  log.info({ signal: await signalled }, "stopping");
  await server.stop();
  log.info("stopped");
  process.exit(0);
}

function greeting({ local, network }: Links, { publicUrl, share }: ServerOptions): string {
  const lines = [
    `On this machine:   ${local}`,
    ...(publicUrl
      ? [`For everyone:      ${publicUrl}`]
      : network.map((link) => `On your network:   ${link}`)),
    ...(share ? ["Asking Cloudflare for a public address…"] : []),
  ];
  return `Going Once is open.\n\n${indented(lines)}`;
}

function indented(lines: readonly string[]): string {
  return `${lines.map((line) => `  ${line}\n`).join("")}\n`;
}
