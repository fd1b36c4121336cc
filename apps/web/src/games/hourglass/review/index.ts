import type { Hourglass } from "@going-once/rules/hourglass";
import type { GameReview } from "../../screens.ts";
import { caption } from "./caption.ts";
import { Findings } from "./Findings.tsx";
import { Moment } from "./Moment.tsx";
import "./review.css";

const review: GameReview<Hourglass> = { Moment, Findings, caption };

export default review;
