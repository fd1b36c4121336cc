// What Lingui's macros call. Lingui reads escapes and tags in a message after it has put the values in,
// so these two keep it from reading any in what people typed.
import { escapeBackslashes } from "@going-once/rules";
import { I18n, type MessageDescriptor, type MessageOptions } from "@lingui/core";
import type { TransProps } from "@lingui/react";
import { TransNoContext } from "@lingui/react/server";
import { createElement, Fragment, type ReactElement } from "react";

type Values = Record<string, unknown>;

function mapStrings(values: Values | undefined, change: (text: string) => unknown): Values {
  const entries = Object.entries(values ?? {});
  return Object.fromEntries(
    entries.map(([name, value]) => [name, typeof value === "string" ? change(value) : value]),
  );
}

class LiteralI18n extends I18n {
  override _(id: MessageDescriptor | string, values?: Values, options?: MessageOptions): string {
    if (typeof id !== "string") return this._(id.id, id.values ?? values, { message: id.message });
    return super._(id, mapStrings(values, escapeBackslashes), options);
  }
}

/** A change of language draws the whole page afresh, so no screen needs a provider or a hook. */
export const i18n: I18n = new LiteralI18n({ locale: "en", messages: { en: {} } });

export function Trans({ values, ...props }: TransProps): ReactElement {
  // Lingui does not look inside an element.
  const literal = mapStrings(values, (text) =>
    text.includes("<") ? createElement(Fragment, null, text) : text,
  );
  return <TransNoContext {...props} values={literal} lingui={{ i18n }} />;
}
