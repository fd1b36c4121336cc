import { replay } from "@going-once/rules";
import { holds, lessonWordsOf } from "@going-once/rules/letter-auction";
import { expect, test } from "vitest";
import { startTestServer } from "./testing/test-server.ts";
import { unwrap } from "./testing/unwrap.ts";

const game = "letter-auction";

async function open(request) {
  const server = await startTestServer();
  const { code, token } = unwrap(await server.api.openRoom({ game, name: "Ana", ...request }));
  const host = await server.connect(code, token);
  return {
    server,
    host,
    listed: async (...words) => {
      const replies = await Promise.all(words.map((word) => host.session.ask({ type: "word", word })));
      return replies.map(unwrap).flatMap(({ word, listed }) => (listed ? word : []));
    },
    upload: async (text) => {
      const read = unwrap(
        await server.api.putWordList(code, token, new Blob([text]), {
          mode: "add",
          name: "List",
          preview: false,
        }),
      );
      await server.settle();
      return read;
    },
    choose: (changes) => host.send({ type: "options", game, changes }),
  };
}

test("a room's language is asked for, changed by its host, and outlasts a preset, another game and a restart", async () => {
  const { server, host, listed, choose } = await open({ language: "es" });
  const words = ["gavel", " Niño", "canción", "œuvre", "Été"];
  expect(await listed(...words)).toEqual(["NIÑO", "CANCION"]);
  expect([await choose({ language: "de" }), await choose({ language: "fr" })]).toEqual(["bad-option", "ok"]);
  for (const command of [
    { type: "preset", game, preset: "party" },
    { type: "game", game: "hourglass" },
    { type: "game", game },
  ])
    expect(await host.send(command)).toBe("ok");
  expect(await listed(...words)).toEqual(["OEUVRE", "ETE"]);
  await server.stop();
  await server.start();
  expect((await server.connect(host.code, host.token)).seen.room.next.options.language).toBe("fr");
  expect((await server.api.openRoom({ game, name: "Ana", language: "de" })).code).toBe("malformed");
});

test("a list that came before the language keeps its Ñ", async () => {
  const { listed, upload, choose } = await open({});
  expect((await upload("ñañorp\nzœrp")).sample).toEqual(["NANORP", "ZOERP"]);
  expect(await listed("nanorp", "zœrp")).toEqual(["NANORP", "ZOERP"]);
  await choose({ language: "es" });
  expect(await listed("nanorp", "ñañorp")).toEqual(["ÑAÑORP"]);
});

test("a Spanish lesson is dealt, typed with accents, tallied and replayed, and its record has the whole list", async () => {
  const { server, host, upload } = await open({ language: "es", preset: "class" });
  const pupils = [await server.join(host.code, "Bea"), await server.join(host.code, "Iñaki")];
  await host.send({ type: "switch", name: "family", on: true });
  await upload("año\nÑandú\npingüino\nzorpé\nmierda");
  expect(await host.send({ type: "start", match: 1 })).toBe("ok");
  const list = ["AÑO", "PINGUINO", "ZORPE", "ÑANDU"];
  const dealt = pupils.flatMap(({ seen }) => seen.hand.commissions.map(({ word }) => word));
  expect(list).toEqual(expect.arrayContaining(dealt));
  expect(holds(host.seen.table.unsold, dealt.join(""))).toBe(true);
  expect(JSON.stringify(host.seen)).not.toContain(dealt[0]);

  const [bea] = pupils;
  for (const word of ["zorpé", "an\u0303o"]) expect(await bea.move({ type: "draft", word })).toBe("ok");
  expect(bea.seen.hand.drafts).toEqual(["ZORPE", "AÑO"]);
  expect(await bea.move({ type: "draft", word: "год" })).toBe("malformed");
  await host.move({ type: "end-auction" });
  for (const pupil of pupils) await pupil.move({ type: "done", done: true });
  const { record, tally } = unwrap(replay(unwrap(await server.api.game(host.seen.room.match.review))));
  expect(tally).toEqual(host.seen.room.match.tally);
  expect(lessonWordsOf(record.drawn)).toEqual(list);
});

test.each([
  ["es", "LAPIZ"],
  ["fr", "DOUZE"],
])("the guided game in %s has its own deal", async (language, word) => {
  const { host } = await open({ language, solo: "learn", party: true });
  expect(host.seen.hand.commissions).toMatchObject([{ word }]);
});

test("the family switch judges a name by the room's language", async () => {
  const { server, host } = await open({ language: "fr" });
  await host.send({ type: "switch", name: "family", on: true });
  const joins = [];
  for (const name of ["En retard", "Gros connard", "fuck"])
    joins.push((await server.api.join(host.code, { name })).code);
  expect(joins).toEqual([undefined, "rude", "rude"]);
});

test("a word is spelt with the accents that its dictionary has", async () => {
  const { api } = await startTestServer();
  const spelt = async (language, words) =>
    unwrap(await api.spellings(language, words.split(" "))).spellings.join(" ");
  expect(await spelt("fr", "COEUR ETE GARCON TABLE ZORP ECLABOUSSERENT")).toBe(
    "CŒUR ÉTÉ GARÇON TABLE ZORP ÉCLABOUSSÈRENT",
  );
  expect(await spelt("es", "CANCION PINGUINO AÑO CASA")).toBe("CANCIÓN PINGÜINO AÑO CASA");
  expect((await api.spellings("fr", ["E".repeat(2001)])).code).toBe("malformed");
});
