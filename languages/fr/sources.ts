import { createRequire } from "node:module";
import type { Sources } from "../language.ts";
import { familiarIn, zxcvbnList } from "../subtitles.ts";
import { COMMISSION_WORDS } from "./commissions.ts";
import { fr } from "./language.ts";

/** Everyday words that the list lacks. Model-labelled. */
const MISSING = `
  accro accros ado ados appart apparts appli applis baseball bio blog blogs cookie cookies courriel courriels déco écolo
  écolos émoji émojis euro euros fac facs fan fans hélico hélicos info infos kebab kebabs labo labos manga mangas ok ordi
  ordis podcast podcasts psy psys resto restos selfie selfies smartphone smartphones sudoku sudokus sushi sushis texto
  textos tweet tweets web wifi wok woks
`
  .trim()
  .split(/\s+/);

const PAIRS =
  "ah ai an as au bu ça ce de du eh en es et eu il je la le lu ma me ne ni oh on or os ou pu sa se si su ta te tu un va vu";

const STRAYS = `
  ABOUT ACE AIS ALPES ALVIN ARE AVE BABY BAI BLACK BLAIR BOB BOY BOYS BUSH BYE CASE CHU CLIVE CLOSE CORAN
  DAM DAN DELA DELIA DER DING DOM DORA EME ETC FAR FAT FOR FOX FUR GATE GATES GEMMA GIN GIRL GIRLS GREAT
  GROUP GUS HAN HAVE HERE HOLA HOME HOU HUI INDE JAR JEAN KAN KIKI LADY LAND LET LISE LORI LOVE LULU MAN
  MARKS MEN MILES MIN MOIRA OFF OIL OSCAR OUT PADDY PAL PAT PEKIN PENNY PUT REG RENE RIVER ROB RUT SEN
  SENSE SIL SIOUX SIR TAC TEE TELL TIAN USA USER WON
`;

export function sources(): Sources {
  const list: string[] = createRequire(import.meta.url)("an-array-of-french-words");
  // An entry with no vowel is an abbreviation, such as "km".
  const words = list.filter((word) => /[aeiouy]/.test(word.normalize("NFD")));
  const dictionary = [...words, ...MISSING, ...COMMISSION_WORDS];
  const ranked = zxcvbnList("fr", "commonWords");
  const lists = { dictionary, commissions: COMMISSION_WORDS };
  // The list writes œ as two letters, and subtitles are often misspelt.
  const spelt = new Set(dictionary);
  const used = ranked.filter((word) => spelt.has(word.replaceAll("œ", "oe")));
  return {
    ...lists,
    ...familiarIn(fr, { ...lists, ranked, pairs: PAIRS, strays: STRAYS }),
    written: [...COMMISSION_WORDS, ...used.filter((word) => word.includes("œ")), ...used, ...dictionary],
  };
}
