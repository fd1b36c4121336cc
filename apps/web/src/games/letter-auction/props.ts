import type { Between, Hand, LetterAuction, Lot, Words } from "@going-once/rules/letter-auction";
import type { CrowdProps, SeatedPlayer, TableProps } from "../screens.ts";

export type Props = TableProps<LetterAuction>;
export type Players = readonly SeatedPlayer[];
export type AuctionProps = Props & { readonly phase: Lot | Between };
export type WordsProps = Props & { readonly phase: Words };
export type CrowdWordsProps = WordsProps & { readonly crowd: CrowdProps };
export type Seated<Base extends Props> = Base & { readonly hand: Hand };
