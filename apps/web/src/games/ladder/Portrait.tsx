import type { LadderLevel } from "@going-once/rules";
import type { ReactElement } from "react";
import portraits from "./portraits.svg";
import "./Portrait.css";

/** A level's character. Decorative: its name is text beside it. */
export function Portrait({ level }: { level: LadderLevel }): ReactElement {
  return <img className="portrait" src={`${portraits}#${level}`} alt="" />;
}
