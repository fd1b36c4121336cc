import type { ReactElement } from "react";
import owl from "./owl.svg";

/** The house's auctioneer. Decorative: what he says is text beside him. */
export function Owl(): ReactElement {
  return <img className="owl" src={owl} alt="" />;
}
