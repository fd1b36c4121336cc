import type { ClassReport, Result } from "@going-once/rules";
import { refuse } from "../platform/messages.ts";
import type { Directory } from "../rooms/rpc/directory.ts";
import type { Services } from "../rooms/services.ts";

export async function readReport(
  { store, workers }: Services,
  directory: Directory,
  { code, tokenHash, id }: { code: string; tokenHash: string; id: string },
  isAllowed: () => boolean,
): Promise<Result<ClassReport>> {
  const attempts = await directory.ask(code, "attempts", { tokenHash, id });
  if (!attempts.ok) return attempts;
  // Only the teacher's requests count, or a pupil behind the same router could use them all up.
  if (!isAllowed()) return refuse("too-fast");
  const [record, people] = await Promise.all([store.readGame(id), store.readGamePeople(id)]);
  if (record === null) return refuse("no-such-game");
  const report = await workers.run("hosts", "report", { record, people, attempts: attempts.value });
  return report.ok ? report : refuse("game-damaged");
}
