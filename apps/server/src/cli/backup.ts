import { resolve } from "node:path";
import { Command } from "commander";
import { backUp } from "../storage/sqlite/data-folder.ts";
import { dataFlag } from "./flags.ts";

export function backupCommand(): Command {
  return new Command("backup")
    .description("copy the SQLite database to a new file, even while the server runs")
    .argument("<file>", "where to write the copy")
    .addOption(dataFlag())
    .action((file: string, { data }: { data: string }) => backUp(resolve(data), resolve(file)));
}
