// A language of eight Cyrillic letters, as a folder under `languages` would give it. Й is its own letter.
export const toy = {
  id: "x-toy",
  name: "Игрушка",
  alphabet: "АДЕЙКМОТ",
  speltOut: {},
  vowels: "АЕО",
  tiles: [
    [18, "АО"],
    [14, "КТ"],
    [10, "ДЕМ"],
    [6, "Й"],
  ],
  articles: [],
  dictionaryName: "Toy",
  guidedDeal: {
    deck: "КОТДАМАЙЕЕЕЕ",
    racks: ["", "К"],
    commissions: [["МАЙКА"], ["ДОМ"]],
    examples: ["КОТ"],
  },
};

export const unfit = { isSlur: () => false, isRude: (word) => word === "ТАТ" };

export function sources() {
  const commissions =
    "дата мода тема дама кома атом такт тайм майка матка метод какао макет катод кадет томат комета атакой".split(
      " ",
    );
  const dictionary = [
    ...commissions,
    ..."да ад от до ем кот ток дом мёд мак мой май там так акт код ода тат".split(" "),
  ];
  return { dictionary, everyday: dictionary, common: [], commissions, written: ["мёд"] };
}
