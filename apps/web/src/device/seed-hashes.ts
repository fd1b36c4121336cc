// The seed hashes that rooms showed this device before their games ended: a witness for the review.
import * as z from "zod/mini";
import { readStored, writeStored } from "./storage.ts";

const KEY = "seed-hashes";
const MOST_KEPT = 30;

const witnessed = (): string[] => readStored(KEY, z.array(z.string())) ?? [];

export function hasWitnessed(hash: string): boolean {
  return witnessed().includes(hash);
}

export function witness(hash: string): void {
  if (!hasWitnessed(hash)) writeStored(KEY, [...witnessed(), hash].slice(-MOST_KEPT));
}
