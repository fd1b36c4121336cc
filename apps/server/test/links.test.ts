import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { randomSecrets } from "../src/platform/secrets.ts";
import { scratchFolder } from "./testing/scratch-folder.ts";
import { startTestServer } from "./testing/test-server.ts";
import { call, verdict } from "./testing/wire.ts";

const BROWSER = { accept: "text/html,application/xhtml+xml,*/*;q=0.8" };
const ID = randomSecrets.gameId();
const RELEASED_ID = "aB3-x_9QrS7tUv0-";

/** What a sentence, Markdown or a redirector leaves on the end of a link. */
const ENDINGS = `. , ! ... ) ). ] %3E %22 ' * ** _ ~ ; : /, // %20 %0A %2520 %2E %E2%80%9D %E2%80%A6
  %E2%80%8B %E3%80%82 %F0%9F%8E%89 %20see%20you 's &amp; % %E0%A4%A`.split(/\s+/);

const MANGLED = {
  "r/BCD7FG": [
    ...ENDINGS.map((ending) => `r/BCD7FG${ending}`),
    ...["R/BCD7FG", "R/bcd7fg/", "BCD7FG", "bcd7fg/", "BCD7FG.", "r/BCD-7FG", "r/BCD%207FG", "/r/BCD7FG"],
    ...["r/(BCD7FG)", "r%2FBCD7FG", "r/BCD7FG](https://games.example/r/BCD7FG)", encodeURI("r/ＢＣＤ７ＦＧ")],
  ],
  "r/BCD7FG/tv": [
    ...ENDINGS.map((ending) => `r/BCD7FG/tv${ending}`),
    "r/BCD7FG/TV",
    "R/bcd7fg/Tv/",
    "bcd7fg/tv",
  ],
  [`g/${ID}`]: [...ENDINGS.map((ending) => `g/${ID}${ending}`), `g/${ID}/`, `G/${ID.toUpperCase()}`],
  [`g/${RELEASED_ID}`]: [...ENDINGS.map((ending) => `g/${RELEASED_ID}${ending}`), `G/${RELEASED_ID}/`],
  [`g/${ID}?step=12&seat=1`]: [`g/${ID}/?step=12&seat=1`],
  [`d/${ID}`]: [`d/${ID}).`, `D/${ID.toUpperCase()}/`],
  "": [".", ")", "%22", "%E2%80%9D."].map((ending) => `${ending}!`),
};

async function openSite(publicUrl) {
  const web = scratchFolder();
  writeFileSync(join(web, "index.html"), "<html><head></head></html>");
  const server = await startTestServer({ web, publicUrl });
  return (path, headers = BROWSER) => call(server.url, "GET", path, { headers });
}

describe.each([
  ["at the root", undefined, "/", ""],
  ["under a sub-path that the proxy takes off", "https://games.example/fun/", "/fun/", ""],
  ["under a sub-path that the proxy leaves on", "https://games.example/fun/", "/fun/", "fun/"],
])("%s", (_, publicUrl, base, prefix) => {
  test("a mangled link leads to its page in one step", async () => {
    const get = await openSite(publicUrl);
    for (const [page, links] of Object.entries(MANGLED)) {
      for (const link of links) {
        const { status, headers } = await get(prefix + link, {});
        expect([status, headers.location], link).toEqual([302, base + page]);
      }
      expect((await get(prefix + page)).status, page).toBe(200);
    }
  });

  test("an address with nothing at it is a page for a person, and JSON for a program", async () => {
    const get = await openSite(publicUrl);
    for (const path of ["nothing", "r/", "g/", "BCD7FGH", "R/BCD7F", "a/b/c.html", "%E0%A4%Ax"]) {
      const { status, headers, text } = await get(prefix + path);
      expect([status, headers["content-type"]], path).toEqual([404, expect.stringContaining("text/html")]);
      expect(text).toContain(`<base href="${base}" />`);
      expect(verdict(await get(prefix + path, { accept: "*/*" })), path).toBe("404 not-found");
    }
  });

  test("the API's errors are JSON, whoever asks", async () => {
    const get = await openSite(publicUrl);
    for (const path of ["api/nothing", "api/r/BCD7FG"])
      expect(verdict(await get(prefix + path))).toBe("404 not-found");
    expect(verdict(await get(`${prefix}api/rooms/BCD7FG`))).toBe("404 no-such-room");
  });
});

test("the sub-path itself may be mangled", async () => {
  const get = await openSite("https://games.example/fun/");
  const links = {
    "fun.": "/fun/",
    FUN: "/fun/",
    "FUN/R/BCD7FG": "/fun/r/BCD7FG",
    "Fun/bcd7fg": "/fun/r/BCD7FG",
  };
  for (const [link, page] of Object.entries(links))
    expect((await get(link)).headers.location, link).toBe(page);
});

test("a room's link in lower case, or with a last slash, is served without a redirect", async () => {
  const get = await openSite();
  for (const path of ["r/bcd7fg", "r/BCD7FG/", "r/bcd7fg/tv/"]) expect((await get(path)).status).toBe(200);
});
