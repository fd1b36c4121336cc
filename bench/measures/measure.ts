export type Row = Readonly<Record<string, string | number>>;

/** One benchmark. It gives its rows as it gets them. */
export type Measure = (how: { quick: boolean; servers: readonly string[] }) => AsyncIterable<Row>;

export const SPECTATORS = 2;
export const KIB = 1024;
export const MIB = KIB * KIB;
