// What a teacher sees of reports and word lists.
import type { WordListRead } from "@going-once/protocol";
import type { ReactElement, ReactNode } from "react";
import { savedLists } from "../../device/word-lists.ts";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { ListPreview } from "../lobby/ListPreview.tsx";
import { SavedLists } from "../lobby/SavedLists.tsx";
import { HOST, lobby, ordered, scene } from "../testing/scene.tsx";
import { Report } from "./Report.tsx";
import { SAMPLE_REPORT } from "./testing/sample-report.ts";

const TWO_LANGUAGES: WordListRead = {
  words: 3,
  sample: ["BREAD", "CHEESE", "MILK"],
  skipped: [
    { line: 1, text: "English,French", why: "a column header", key: "list.skipped.header", params: {} },
  ],
  skippedCount: 1,
  warning: null,
  layout: { text: "column 1 of a table", key: "list.layout.table", params: { column: 1 } },
  columns: {
    read: 1,
    choices: [
      { column: 1, heading: "English", sample: ["bread", "cheese", "milk"] },
      { column: 2, heading: "French", sample: ["pain", "fromage", "lait"] },
    ],
  },
};

function inSheet(title: string, children: ReactNode): ReactElement {
  return (
    <main>
      <h1>{title}</h1>
      <Sheet open title={title} onClose={() => {}}>
        <div className="column">{children}</div>
      </Sheet>
    </main>
  );
}

export default {
  "class-report": () => inSheet("Teacher’s report", <Report report={SAMPLE_REPORT} />),
  "class-past-games": scene(() => {
    const taught = ordered(lobby("hourglass", 5), { type: "preset", game: "hourglass", preset: "class" });
    const ended = ordered(ordered(taught, { type: "start", match: 1 }), { type: "end", match: 1 });
    return ordered(ended, { type: "lobby", match: 1 });
  }, HOST),
  "word-list-columns": () => {
    if (savedLists.get().length === 0)
      savedLists.set([
        { name: "Week 3: food and drink.xlsx", mode: "add", text: "BREAD\nCHEESE\nMILK\nWATER" },
      ]);
    return inSheet(
      "Words of your own",
      <>
        <SavedLists onPick={() => {}} />
        <ListPreview read={TWO_LANGUAGES} onColumn={() => {}} />
      </>,
    );
  },
};
