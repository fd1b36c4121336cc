export { ClassOptions } from "./ClassOptions.tsx";
export { Options } from "./Options.tsx";
export { Rules } from "./Rules.tsx";
