// People with no browser, who fill the seats that a test is not about.
import { Api, Session } from "@going-once/client";
import { expect } from "playwright/test";

const sessions: Session[] = [];

export function must(result) {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

export async function connect(site: string, code: string, token: string): Promise<Session> {
  const session = new Session({ api: new Api(site), code, token });
  sessions.push(session);
  session.open();
  await expect.poll(() => session.snapshot.status).toBe("online");
  return session;
}

/** Joins the room at a link. */
export async function joinUnseen(link: string, name: string): Promise<Session> {
  const [site, code] = link.split(/(?<=\/)r\//);
  return connect(site, code, must(await new Api(site).join(code, { name })).token);
}

export async function sendMove(session: Session, move: object): Promise<void> {
  must(await session.send({ type: "move", match: session.snapshot.seen.room.match.number, move }));
}

export function closeSessions(): void {
  for (const session of sessions.splice(0)) session.close();
}
