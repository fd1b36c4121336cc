import { type ReactElement, useId, useState } from "react";
import { Button } from "../../ui/controls/Button.tsx";
import "./people.css";

export interface Choice {
  readonly key: string;
  readonly label: string;
  readonly choose: () => void;
  /** Selected to begin with, in place of the first. */
  readonly isUsual?: boolean;
}

interface Props {
  label: string;
  action: string;
  choices: readonly Choice[];
}

/** A select with a button: acting on each change would fire for every option that the arrow keys pass. */
export function Chooser({ label, action, choices }: Props): ReactElement | null {
  const id = useId();
  const [key, setKey] = useState("");
  const chosen =
    choices.find((choice) => choice.key === key) ?? choices.find(({ isUsual }) => isUsual) ?? choices[0];
  if (!chosen) return null;
  return (
    <div className="chooser">
      <label className="eyebrow" htmlFor={id}>
        {label}
      </label>
      <select id={id} value={chosen.key} onChange={(event) => setKey(event.target.value)}>
        {choices.map((choice) => (
          <option key={choice.key} value={choice.key}>
            {choice.label}
          </option>
        ))}
      </select>
      <Button onClick={chosen.choose}>{action}</Button>
    </div>
  );
}
