// Commander drops a flag that comes before a command, and the first of two values. These are honoured or refused.
import type { Command } from "commander";
import { StartError } from "../platform/start-error.ts";

/** Their values add up. */
const REPEATABLE = ["limit", "option"];

export function makeEveryFlagCount(program: Command): void {
  const given = new Map<string, unknown>();
  for (const command of [program, ...program.commands])
    for (const name of command.options.map((option) => option.name()))
      command.on(`option:${name}`, (text: string | null) => {
        const value = text ?? "on";
        if (given.has(name) && given.get(name) !== value && !REPEATABLE.includes(name))
          throw new StartError(`--${name} is given twice, with different values. Give it once.`);
        given.set(name, value);
      });

  program.hook("preSubcommand", (_, command) => {
    for (const option of program.options.filter((each) => given.has(each.name()))) {
      if (!command.options.some(({ long }) => long === option.long))
        throw new StartError(`${option.long} is for serving, and means nothing to ${command.name()}.`);
      const key = option.attributeName();
      command.setOptionValueWithSource(key, program.getOptionValue(key), "cli");
    }
  });
}

/** The variables that look like ours, but which serving does not read, with the reason for each. */
export function unusedVariables(serve: Command): { variable: string; why: string }[] {
  const known = serve.options.map(({ envVar }) => envVar);
  const unknown = Object.entries(process.env)
    // Kubernetes makes variables like these for a service that is called going-once.
    .filter(([name, value = ""]) => !/_SERVICE_|_PORT_\d/.test(name) && !value.startsWith("tcp://"))
    .filter(([name]) => name.startsWith("GOING_ONCE_") && !known.includes(name))
    .map(([variable]) => ({ variable, why: "there is no such setting" }));
  const isFolderUnused = serve.getOptionValueSource("data") === "env" && serve.getOptionValue("databaseUrl");
  return isFolderUnused
    ? [...unknown, { variable: "GOING_ONCE_DATA", why: "the rooms are in PostgreSQL" }]
    : unknown;
}
