import { ENGLISH, languageOf } from "@going-once/languages";
import { type Options, RULE_SET } from "@going-once/rules/letter-auction";
import { plural, t } from "@lingui/core/macro";
import { clockRule } from "../../shared/review/clock-rule.ts";

export function houseRules(options: Options): string[] {
  const { commissions, tiles, lotSize, tokens, tokensPerPoint, bidding, clock, language, minutes } = options;
  return [
    language !== ENGLISH.id && languageOf(language).name,
    commissions && t`commissions`,
    tiles !== RULE_SET.deck.length && plural(tiles, { one: "# tile", other: "# tiles" }),
    lotSize > 1 && t`lots of ${lotSize}`,
    plural(tokens, { one: "# token each", other: "# tokens each" }),
    tokensPerPoint > 1 && t`${tokensPerPoint} tokens to a point`,
    bidding === "sealed" && t`sealed bids`,
    bidding === "spoken" && t`spoken bids`,
    clockRule(clock),
    minutes !== undefined && t`within ${minutes} minutes`,
  ].filter((rule) => rule !== false);
}
