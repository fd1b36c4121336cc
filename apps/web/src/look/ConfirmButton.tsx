import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "./Button.tsx";
import type { IconName } from "./Icon.tsx";
import { Sheet } from "./Sheet.tsx";

interface Props {
  label: string;
  icon: IconName;
  question: string;
  yes: string;
  onConfirm: () => void;
  /** What will follow. */
  children: ReactNode;
}

/** A button for what cannot be taken back. */
export function Confirm({ label, icon, question, yes, onConfirm, children }: Props): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button icon={icon} onClick={() => setAsking(true)}>
        {label}
      </Button>
      <Sheet
        open={isAsking}
        title={question}
        onClose={close}
        footer={
          <>
            <Button onClick={close}>Cancel</Button>
            <Button
              variant="danger"
              onClick={() => {
                close();
                onConfirm();
              }}
            >
              {yes}
            </Button>
          </>
        }
      >
        <p>{children}</p>
      </Sheet>
    </>
  );
}
