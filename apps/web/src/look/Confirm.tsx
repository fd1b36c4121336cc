import type { ReactElement, ReactNode } from "react";
import { Button } from "./Button.tsx";
import { Sheet } from "./Sheet.tsx";

interface Props {
  open: boolean;
  title: string;
  yes: string;
  onYes: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before a move that cannot be taken back. */
export function Confirm({ open, title, yes, onYes, onClose, children }: Props): ReactElement {
  function agree(): void {
    onClose();
    onYes();
  }
  const footer = (
    <>
      <Button onClick={onClose}>Not now</Button>
      <Button variant="primary" onClick={agree}>
        {yes}
      </Button>
    </>
  );
  return (
    <Sheet open={open} title={title} onClose={onClose} footer={footer}>
      <p>{children}</p>
    </Sheet>
  );
}
