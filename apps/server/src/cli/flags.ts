import { DEFAULT_LIMITS, type Limits } from "@going-once/protocol";
import { InvalidArgumentError, Option } from "commander";
import * as z from "zod/mini";
import { messageOf, StartError } from "../platform/start-error.ts";

/** A flag whose environment variable is its name: --trust-proxy is GOING_ONCE_TRUST_PROXY. */
export function flag(flags: string, description: string): Option {
  const option = new Option(flags, description).argParser(
    parsedBy(z.string().check(z.minLength(1)), "a value"),
  );
  return option.env(`GOING_ONCE_${option.name().replaceAll("-", "_").toUpperCase()}`);
}

export function dataFlag(): Option {
  return flag("--data <dir>", "the folder that holds the database").default("going-once-data");
}

export function parsedBy<Value>(schema: z.ZodMiniType<Value>, expected: string): (text: string) => Value {
  return (text) => {
    const parsed = schema.safeParse(text);
    if (!parsed.success) throw new InvalidArgumentError(`Expected ${expected}.`);
    return parsed.data;
  };
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const number = z.pipe(z.string().check(z.trim(), z.regex(/^\d+$/)), z.transform(Number));
  const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
  return parsedBy(
    z.pipe(number, z.int().check(z.minimum(least), z.maximum(most))),
    `a whole number, ${range}`,
  );
}

const LIMIT_NAMES = new Map(
  Object.keys(DEFAULT_LIMITS).map((key) => [
    key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    key,
  ]),
);

/** Reads "spectators=200,chat-characters=140" on top of the limits already given. */
export function addLimits(text: string, given: Partial<Limits> = {}): Partial<Limits> {
  const added = text.split(",").map((pair) => {
    const [name = "", ...value] = pair.split("=");
    const key = LIMIT_NAMES.get(name.trim());
    if (!key) throw new InvalidArgumentError(`The limits are ${[...LIMIT_NAMES.keys()].join(", ")}.`);
    return [key, wholeNumber(1)(value.join("="))];
  });
  return { ...given, ...Object.fromEntries(added) };
}

/** Commander reads a variable only when its flag is absent, but --limit replaces only the limits that it names. */
export function withVariableLimits(given: Partial<Limits> | undefined): Partial<Limits> {
  const text = process.env.GOING_ONCE_LIMIT;
  try {
    return { ...(text ? addLimits(text) : {}), ...given };
  } catch (error) {
    throw new StartError(`GOING_ONCE_LIMIT is invalid. ${messageOf(error)}`);
  }
}
