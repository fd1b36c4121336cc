import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import type { Meaning } from "./meaning.ts";
import "./meanings.css";

export function MeaningText({ word, meaning }: { word: string; meaning: Meaning }): ReactElement {
  if (meaning.status !== "found") {
    const text = {
      loading: t`Looking it up…`,
      none: t`We have no meaning for this word.`,
      failed: t`The meaning could not be fetched. Close this, and try again.`,
    };
    return <p className="soft">{text[meaning.status]}</p>;
  }
  const { base, text } = meaning;
  const part = { noun: t`noun`, verb: t`verb`, adjective: t`adjective`, adverb: t`adverb`, other: "" }[
    meaning.part
  ];
  return (
    <>
      <p className="soft">
        {base !== word && (
          <Trans comment="The base is the word that this one is a form of">From {base}</Trans>
        )}{" "}
        <i>{part}</i>
      </p>
      <p className="la-meaning" lang="en">
        {text}
      </p>
    </>
  );
}
