import { expect, test } from "vitest";
import { SECOND } from "../src/platform/clock.ts";
import { startTestServer } from "./testing/test-server.ts";
import { unwrap } from "./testing/unwrap.ts";
import { call } from "./testing/wire.ts";

test.each([
  ["newRoomsPerMinute", "POST", "rooms", () => ({ game: "hourglass", name: "Bo" })],
  ["wrongCodesPerMinute", "GET", "rooms/BBBBBB"],
  ["joinsPerMinute", "POST", "rooms/CODE/people", () => ({ name: "Bo" })],
  ["connectionsPerMinute", "POST", "rooms/CODE/connections", (token) => ({ token })],
  ["uploadsPerMinute", "PUT", "rooms/CODE/word-list", () => "ox\nax"],
  ["uploadsPerMinute", "GET", "rooms/CODE/word-list"],
  ["meaningsPerMinute", "GET", "meanings/gavel"],
  ["meaningsPerMinute", "GET", "spellings?language=en&words=gavel"],
])("past %s, %s %s says to the second when to come back", async (limit, method, path, bodyOf = () => {}) => {
  const server = await startTestServer({ limits: { [limit]: 2 } });
  const { code, token } = unwrap(await server.api.openRoom({ game: "letter-auction", name: "Ann" }));
  async function ask() {
    const how = { body: bodyOf(token), headers: { authorization: `Bearer ${token}` } };
    const { status, headers } = await call(server.url, method, `api/${path.replace("CODE", code)}`, how);
    return [status === 429, headers["retry-after"]];
  }
  await ask();
  await ask();
  expect(await ask()).toEqual([true, "30"]);
  await server.advance(29.5 * SECOND);
  expect(await ask()).toEqual([true, "1"]);
  await server.advance(SECOND);
  expect(await ask()).toEqual([false, undefined]);
});
