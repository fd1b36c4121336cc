import { type ReactElement, type ReactNode, Suspense, useState } from "react";
import { Loading } from "../../ui/layout/Loading.tsx";

/** Collapsed at first: the scripts of what it holds are not fetched until it is opened. */
export function Fold({
  title,
  note,
  children,
}: {
  title: string;
  note?: ReactNode;
  children: ReactNode;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="lobby-fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} <span className="soft small">{note}</span>
      </summary>
      <Suspense fallback={<Loading />}>{isOpen && children}</Suspense>
    </details>
  );
}
