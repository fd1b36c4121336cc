import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../../../apps/server/test/testing/scratch-folder.ts";
import { programPath } from "../../../scripts/cluster-programs.js";
import { launch } from "../../testing/servers/program.ts";

const SHIPPED = readFileSync(new URL("../../../deploy/nginx.conf", import.meta.url), "utf8");

/** As the config's own comment says to. */
function withHttps({ cert, key }) {
  return SHIPPED.replace("listen 8080;", "")
    .replace(/^#HTTPS/gm, "")
    .replace(/\S+fullchain\.pem/, cert)
    .replace(/\S+privkey\.pem/, key)
    .replaceAll("example.com", "localhost");
}

/**
 * nginx with the config that we ship, in which only ports, files and the sub-path are changed. `https` has
 * a certificate and the port that stands for 80. Resolves to a function that reads all that it has logged.
 */
export async function startNginx(port, [first, second], { path = "", https } = {}) {
  const folder = scratchFolder();
  const front = `127.0.0.1:${port}`;
  const ports = { 8080: front, 443: front, 80: `127.0.0.1:${https?.plainPort}`, 2567: first, 2568: second };
  const site = (https ? withHttps(https) : SHIPPED)
    .replace("^~ / {", `^~ ${path}/ {`)
    .replace("/var/log/nginx/", "")
    .replace(/(?<=listen |:)(8080|443|80|2567|2568)\b/g, (shipped) => ports[shipped]);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
     http { access_log access.log; ${temporary.join(" ")} ${site} }`,
  );
  const running = launch(programPath("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  onTestFinished(() => running.stop());
  await running.prints(/using the "\w+" event method/);
  return () => running.stderr + readFileSync(join(folder, "access.log"), "utf8");
}
