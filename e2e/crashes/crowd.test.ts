import { Session } from "@going-once/client";
import { times } from "@going-once/rules";
import { expect, onTestFinished, test } from "vitest";
import { until } from "../../apps/server/test/testing/test-server.ts";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { eventually } from "../testing/eventually.ts";
import { startClockedServer } from "../testing/servers/clocked-server.ts";
import { freePort } from "../testing/servers/ports.ts";

const SEATS = 7;
const SPECTATORS = 8;
const KILLS = 2;

test("a server killed while the crowd plays loses no move that it acknowledged", async () => {
  const server = await startClockedServer({ port: await freePort(), speed: 0, web: null });
  onTestFinished(() => server.stop());
  const { code, token } = unwrap(await server.api.openRoom({ game: "hourglass", name: "Ann" }));
  const online = (session) => until(session, ({ status }) => status === "online");
  async function connect(token) {
    const session = new Session({ api: server.api, code, token });
    onTestFinished(() => session.close());
    session.open();
    await online(session);
    return session;
  }
  const join = async (name, wish) => connect(unwrap(await server.api.join(code, { name, wish })).token);
  const host = await connect(token);
  await Promise.all(times(SEATS - 1, (n) => join(`Player ${n}`, "play")));
  const crowd = await Promise.all(times(SPECTATORS, (n) => join(`Spectator ${n}`, "watch")));
  unwrap(await host.send({ type: "start", match: 1 }));
  const backed = ({ snapshot }) => snapshot.crowd.yours?.backed ?? -1;

  for (let kill = 0; kill < KILLS; kill++) {
    let answered = 0;
    // Each goes round the seats until the line drops, and gives the last seat that was acknowledged.
    const playing = crowd.map(async (session) => {
      for (let seat = backed(session); ; seat = (seat + 1) % SEATS) {
        const result = await session.playAlong(1, { type: "back", seat: (seat + 1) % SEATS });
        if (!result.ok) return { seat, why: result.code };
        answered++;
      }
    });
    await eventually(() => answered).toBeGreaterThan(3 * SPECTATORS);
    await server.kill("SIGKILL");
    const last = await Promise.all(playing);
    await server.start();
    await Promise.all(crowd.map(online));
    for (const [index, { seat, why }] of last.entries()) {
      expect(why).toBe("offline");
      // The move that was under way may have been stored too.
      expect([seat, (seat + 1) % SEATS]).toContain(backed(crowd[index]));
    }
  }
});
