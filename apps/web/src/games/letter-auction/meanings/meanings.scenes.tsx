import { Sheet } from "../../../ui/controls/Sheet.tsx";
import { BetterWords } from "./CouldHaveMade.tsx";
import { MeaningText } from "./MeaningText.tsx";

const GAVEL = {
  status: "found",
  base: "GAVEL",
  part: "noun",
  text: "a small mallet used by a presiding officer or a judge",
} as const;

export default {
  "letters-meaning": () => (
    <main>
      <h1>Meanings</h1>
      <Sheet open title="GAVELS" onClose={() => {}}>
        <div className="column">
          <MeaningText word="GAVELS" meaning={GAVEL} />
          <MeaningText word="VOLAGE" meaning={{ status: "none" }} />
          <BetterWords words={["GARDENS", "TOIL", "OX"]} score={23} language="en" />
        </div>
      </Sheet>
    </main>
  ),
};
