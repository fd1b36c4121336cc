// `npm run bench`. See docs/performance.md.
import { parseArgs } from "node:util";
import { cluster } from "./measures/cluster.ts";
import { crowd } from "./measures/crowd.ts";
import { games } from "./measures/games.ts";
import { idle } from "./measures/idle.ts";
import { joining } from "./measures/joining.ts";
import { log } from "./measures/log.ts";
import { lots } from "./measures/lots.ts";
import type { Measure, Row } from "./measures/measure.ts";
import { CONTENDERS, peers } from "./measures/peers.ts";
import { reopen } from "./measures/reopen.ts";
import { restart } from "./measures/restart.ts";
import { rooms } from "./measures/rooms.ts";
import { spectators } from "./measures/spectators.ts";
import { thinking } from "./measures/thinking.ts";

const MEASURES: Record<string, Measure> = {
  peers,
  rooms,
  idle,
  reopen,
  restart,
  cluster,
  log,
  thinking,
  spectators,
  crowd,
  joining,
  lots,
  games,
};
const SERVERS = CONTENDERS.map(({ name }) => name);
/** Several times what the longest takes. A move that never arrives ends here. */
const MOST_MINUTES = 10;

const USAGE = `Usage: npm run bench -- [NAME…] [--quick] [--json] [--servers ${SERVERS.join()}]
       npm run bench -- best-words|languages [its own options]
NAME is all, or any of ${Object.keys(MEASURES).join(", ")}. The default is peers.`;

function wrongCall(why: string): never {
  console.error(`${why}\n${USAGE}`);
  process.exit(2);
}

function readCall() {
  const flag = { type: "boolean", default: false } as const;
  const servers = { type: "string", default: SERVERS.join() } as const;
  try {
    return parseArgs({ allowPositionals: true, options: { quick: flag, json: flag, help: flag, servers } });
  } catch (error) {
    return wrongCall(error instanceof Error ? error.message : String(error));
  }
}

function rounded(row: Row): Row {
  const round = (value: number): number => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
  return Object.fromEntries(
    Object.entries(row).map(([name, value]) => [name, typeof value === "number" ? round(value) : value]),
  );
}

async function main(): Promise<void> {
  const { values, positionals } = readCall();
  if (values.help) return console.log(USAGE);
  const names = positionals.flatMap((name) => (name === "all" ? Object.keys(MEASURES) : [name]));
  const chosen = (names.length > 0 ? names : ["peers"]).map((name) => ({
    name,
    measure:
      (Object.hasOwn(MEASURES, name) && MEASURES[name]) || wrongCall(`There is no benchmark "${name}".`),
  }));
  const servers = values.servers.split(",");
  for (const server of servers) if (!SERVERS.includes(server)) wrongCall(`There is no server "${server}".`);

  for (const { name, measure } of chosen) {
    console.error(`Measuring ${name}…`);
    const bound = setTimeout(() => {
      throw new Error(`The ${name} benchmark did not finish in ${MOST_MINUTES} minutes.`);
    }, MOST_MINUTES * 60_000);
    const rows: Row[] = [];
    for await (const row of measure({ quick: values.quick, servers })) {
      if (values.json) console.log(JSON.stringify(rounded(row)));
      else rows.push(rounded(row));
    }
    if (!values.json) console.table(rows);
    clearTimeout(bound);
  }
}

// Exiting, rather than being killed, removes the servers' data folders.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
if (process.argv[2] === "best-words") {
  process.argv.splice(2, 1);
  await import("./best-words/main.ts");
} else if (process.argv[2] === "languages") {
  process.argv.splice(2, 1);
  await import("./best-words/languages.ts");
} else await main();
