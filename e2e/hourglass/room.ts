import { type Browser, expect, type Page } from "playwright/test";
import { noClocks, openRoom } from "../support/people.ts";
import { joinUnseen } from "../support/sessions.ts";
import { onScreen, type Player, unseen } from "./players.ts";

const RIVALS = ["Ben", "Cleo", "Dev", "Esmeralda-Wilhelmina", "Finn", "ليلى", "Hal"];

export async function rivalsJoin(host: Page, count: number): Promise<Player[]> {
  const rivals = [];
  for (const name of RIVALS.slice(0, count)) rivals.push(unseen(name, await joinUnseen(host.url(), name)));
  await expect(host.getByRole("list", { name: "People" }).getByRole("listitem")).toHaveCount(count + 1);
  return rivals;
}

/** Ann on her phone in a lobby with no clocks. Four players make a game of one round. */
export async function annsLobby(
  browser: Browser,
  site: string,
  size = 4,
): Promise<{ ann: Page; players: Player[] }> {
  const { host } = await openRoom(browser, site, "Hourglass", "Ann");
  await noClocks(host);
  return { ann: host, players: [onScreen("Ann", host), ...(await rivalsJoin(host, size - 1))] };
}

/** Nothing on the page has more than it shows. */
export async function expectNoScrolling(page: Page): Promise<void> {
  const scrollers = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("html, body *")]
        .filter(
          (one) => one === document.documentElement || /auto|scroll/.test(getComputedStyle(one).overflowY),
        )
        .filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1)
        .map((one) => `${one.className} ${one.scrollWidth}×${one.scrollHeight}`),
    );
  await expect.poll(scrollers).toEqual([]);
}
