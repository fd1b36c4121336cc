import { LANGUAGES } from "@going-once/languages";
import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { i18n } from "#i18n";
import { screenLanguage } from "./screen-language.ts";
import "./LanguageSwitch.css";

/** A change draws the page afresh, so the button that made it takes the focus back. */
let justChosen: string | null = null;

function refocus(button: HTMLButtonElement | null): void {
  if (button?.lang !== justChosen || justChosen !== i18n.locale) return;
  justChosen = null;
  button.focus();
}

/** Buttons and not a list or radios, so that arrow keys and a television's remote choose nothing on their way. */
export function LanguageSwitch(): ReactElement {
  return (
    <fieldset className="language-switch" aria-label={t`Language of this screen`}>
      {LANGUAGES.map(({ id, name }) => (
        <button
          key={id}
          ref={refocus}
          type="button"
          className="button"
          data-variant={id === i18n.locale ? "secondary" : "quiet"}
          lang={id}
          aria-pressed={id === i18n.locale}
          onClick={() => {
            justChosen = id === i18n.locale ? null : id;
            screenLanguage.set(id);
          }}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
