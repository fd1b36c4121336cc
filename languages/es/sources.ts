import { createRequire } from "node:module";
import type { Sources } from "../language.ts";
import { familiarIn, zxcvbnList } from "../subtitles.ts";
import { COMMISSION_WORDS } from "./commissions.ts";
import { es } from "./language.ts";

/** The list has no word with K or W, and few new ones. Model-labelled. */
const MISSING = `
  anorak anoraks bikini bikinis blog blogs búnker búnkeres chat chats chatear clic clics cómic cómics darwinismo emoji
  emojis eureka euro euros fan fans folk friki frikis hawaiana hawaianas hawaiano hawaianos hockey internet karaoke
  karaokes kárate karateca karatecas karma kart karts kayak kayaks kebab kebabs kéfir kétchup kilo kilos kilogramo
  kilogramos kilométrico kilómetro kilómetros kilovatio kilovatios kimono kimonos kiosco kioscos kit kits kiwi kiwis koala
  koalas kurda kurdo mami meme memes muchísima muchísimas muchísimo muchísimos papi parka parkas pizza pizzas póker pódcast
  punk responsabilidades rock sándwich sándwiches selfi selfis show sudoku sudokus sushi taekwondo tuit tuits vikinga
  vikingas vikingo vikingos vodka wasabi waterpolo web webs whisky wifi windsurf wok woks
`
  .trim()
  .split(/\s+/);

const PAIRS =
  "al as ay da de di el en es fe ha he ir la le lo me mi ni no oh os se si su te ti tu un va ve vi ya yo";

const STRAYS = `
  AMI ANDE ANGUS ANTI APOS ARE ARLO ASIA BERTA BONES BREE BRUCE BUM CAO CAP CAR CARLO CAS CEO CHA CHE CHIN
  CHO CISCO COJA COJAN COJAS CONGO COREA CROSS CUI DANTE DEA DELIA DIN DINO DIX DOM DORA ELLE EPA ERO ETA
  FAR FER FINE GANG GAP GIN GRANT GREY HALE HER HOME HOPE HUM ICE IES ISA JAI JUANA LADY LATE LEE LEN LEV
  LIGHT LUCA LUISA LULU MAN MANI MASON MISS NASA NIA NOBEL NON OIS OLI ORI OSEA PAO PEE PEI PETRA POS PRE
  PUT QUI RAFE RAI RAND REID RICE RINGO ROB ROO ROS ROSEN RUN RUO RUSIA SANSA SAO SATAN SEO SIL SIRIA TAC
  TATE TAU TELL TES TESLA TEX TIME TIMES TON TOO TROY UCI UNI VAL VENUS VIP VITO VOS YALE YAZ YES YODA
`;

export function sources(): Sources {
  const list: string[] = createRequire(import.meta.url)("an-array-of-spanish-words");
  const dictionary = [...list, ...MISSING, ...COMMISSION_WORDS];
  const ranked = zxcvbnList("es-es", "commonWords");
  const lists = { dictionary, commissions: COMMISSION_WORDS };
  // The list has no accent but Ñ's, so the others come from the words that are in use.
  const used = [...ranked, ...zxcvbnList("es-es", "wikipedia")].filter((word) =>
    /^[a-zñáéíóúü]+$/.test(word),
  );
  return {
    ...lists,
    ...familiarIn(es, { ...lists, ranked, pairs: PAIRS, strays: STRAYS }),
    written: [...COMMISSION_WORDS, ...MISSING, ...used],
  };
}
