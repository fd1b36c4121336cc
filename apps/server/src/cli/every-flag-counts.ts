// Commander drops a flag that comes before a command, and the first of two values. Each is honoured or named.
import type { Command } from "commander";

/** Their values add up. */
const REPEATABLE = ["limit", "option"];

/** Not an error, since such a call has always run. */
export function warnUnused(why: string): void {
  process.stderr.write(`warning: ${why}\n`);
}

export function makeEveryFlagCount(program: Command): void {
  const given = new Map<string, unknown>();
  for (const command of [program, ...program.commands])
    for (const name of command.options.map((option) => option.name()))
      command.on(`option:${name}`, (text: string | null) => {
        const value = text ?? "on";
        if (given.has(name) && given.get(name) !== value && !REPEATABLE.includes(name))
          warnUnused(`--${name} is given twice, and only the last counts.`);
        given.set(name, value);
      });

  program.hook("preSubcommand", (_, command) => {
    for (const option of program.options.filter((each) => given.has(each.name()))) {
      const key = option.attributeName();
      if (command.options.some(({ long }) => long === option.long))
        command.setOptionValueWithSource(key, program.getOptionValue(key), "cli");
      else warnUnused(`${option.long} is for serving, and means nothing to ${command.name()}.`);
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
