import { freePort, serve } from "../support/command.ts";
import { ROOMY } from "../support/players.ts";

const LIMITS = Object.entries(ROOMY)
  .map(([name, most]) => `${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}=${most}`)
  .join();

export const serving = (data, port = 0) => ["--host", "127.0.0.1", "--port", port, "--data", data];

/** The real command on a data folder, with limits that suit quick players. `stderr` may be an open file. */
export async function serveFolder(data, { port, stderr } = {}) {
  const chosen = port ?? (await freePort());
  const server = await serve([...serving(data, chosen), "--limit", LIMITS], { stderr });
  return Object.assign(server, { port: chosen });
}
