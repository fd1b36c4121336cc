import { resolve } from "node:path";
import { Command } from "commander";
import { StartError } from "../platform/start-error.ts";
import { backUp } from "../storage/sqlite/data-folder.ts";
import { dataFlag, flag } from "./flags.ts";

export function backupCommand(): Command {
  return new Command("backup")
    .description("copy the SQLite database to a new file, even while the server runs")
    .argument("<file>", "where to write the copy")
    .addOption(dataFlag())
    .addOption(flag("--database-url <url>", "refused").hideHelp())
    .action((file: string, { data, databaseUrl }: { data: string; databaseUrl?: string }) => {
      if (databaseUrl)
        throw new StartError(
          "backup copies SQLite, but --database-url or GOING_ONCE_DATABASE_URL says that the rooms are in PostgreSQL. Back that up with pg_dump, or leave the address out to copy the data folder.",
        );
      backUp(resolve(data), resolve(file));
    });
}
