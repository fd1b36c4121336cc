import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { programPath } from "../../../scripts/cluster-programs.js";

/** A self-signed certificate for "localhost", and so not for 127.0.0.1. `user` owns its files. */
export function makeCertificate(folder, user = {}) {
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const kind = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2";
  const args = `${kind} -subj /CN=localhost -addext subjectAltName=DNS:localhost`.split(" ");
  execFileSync(programPath("openssl"), [...args, "-out", cert, "-keyout", key], { ...user, stdio: "pipe" });
  return { cert, key };
}
