import type { ClassReport } from "@going-once/rules";

export const SAMPLE_REPORT: ClassReport = {
  teams: [
    {
      name: "Owls",
      people: ["Zoë", "=1+1", "007"],
      score: 31,
      won: false,
      words: [{ word: "AÑO", score: 10, by: "Zoë", isLessonWord: true }],
      refused: [{ word: "GATTO", by: "=1+1", code: "not-in-dictionary" }],
    },
    {
      name: '@Foxes, "the best"',
      people: ["W".repeat(24)],
      score: 44,
      won: true,
      words: [{ word: "MESA", score: 14, by: null, isLessonWord: true }],
      refused: [],
    },
  ],
  lesson: {
    made: ["AÑO", "MESA"],
    unmade: [
      { word: "GATO", dealt: true },
      { word: "PERRO", dealt: false },
    ],
  },
};
