import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { activate } from "../../i18n/catalogue.ts";
import { RoomContext } from "../state/context.ts";
import { Reach } from "./Reach.tsx";

vi.mock("../../api/site.ts", () => ({}));
await activate("en");

const CABLE = "http://10.0.0.5:2567/";
const choices = { "http://192.168.1.20:2567/": "Wi-Fi", [CABLE]: "Ethernet" };

function drawn(invite, isHost = true, site = CABLE) {
  const room = { isHost, link: `${site}r/BCDFGH`, invite: { tunnel: "off", choices: {}, ...invite } };
  return renderToStaticMarkup(
    <RoomContext value={room}>
      <Reach />
    </RoomContext>,
  );
}

test.for([
  ["device", "off", /only on this device.*--share/],
  ["network", "off", /only on this Wi-Fi.*--share/],
  ["network", "opening", /only on this Wi-Fi.*on its way/],
  ["network", "down", /only on this Wi-Fi.*is down/],
  ["anyone", "open", /Anyone with this link can open it\.<\/b> <\/p>/],
] as const)("a link for %s, with the tunnel %s, says so", ([reach, tunnel, words]) => {
  expect(drawn({ reach, tunnel })).toMatch(words);
});

test("only the host is offered other addresses, with the link's own selected", () => {
  const invite = { reach: "network", choices };
  expect(drawn(invite)).toMatch(/selected="">Ethernet · 10\.0\.0\.5</);
  expect(drawn(invite, true, "http://laptop.local:2567/")).toMatch(/selected="">laptop\.local</);
  expect(drawn(invite, false)).not.toMatch(/<select|--share/);
  expect(drawn({ reach: "network", choices: { [CABLE]: "Ethernet" } })).not.toContain("<select");
});
