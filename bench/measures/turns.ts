// Servers take their rounds in turn, so that whatever else the machine does falls on all of them alike.
import type { Client } from "../auction/client.ts";
import { each, many, medianOf, type Round } from "../auction/load.ts";
import type { Table } from "../auction/table.ts";
import { type Contender, launch, type ServerProcess } from "../contenders/process.ts";

export interface Entrant<Person extends Client = Client> {
  readonly contender: Contender;
  readonly server: ServerProcess;
  readonly tables: readonly Table<Person>[];
}

/** A server whose rooms are paused until its turn. */
export async function enter<Person extends Client>(
  contender: Contender<Person>,
  rooms: number,
  spectators: number,
): Promise<Entrant<Person>> {
  const server = await launch(contender);
  const tables = await many(rooms, async () => {
    const table = await contender.open(server.url, spectators);
    await table.pause(true);
    return table;
  });
  return { contender, server, tables };
}

export async function pauseAll(tables: readonly Table[], paused: boolean): Promise<void> {
  await each(tables, (table) => table.pause(paused), 200);
}

/** Gives a function that finds an entrant's median round. */
export async function takeTurns(
  entrants: readonly Entrant[],
  rounds: number,
  play: (server: ServerProcess, tables: readonly Table[]) => Promise<Round>,
): Promise<(entrant: Entrant) => Round> {
  const played = new Map(entrants.map((entrant) => [entrant, [] as Round[]]));
  for (let round = 0; round < rounds; round++) {
    for (const [{ server, tables }, results] of played) {
      await pauseAll(tables, false);
      results.push(await play(server, tables));
      await pauseAll(tables, true);
    }
  }
  return (entrant) => medianOf(played.get(entrant) ?? []);
}
