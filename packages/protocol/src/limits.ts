const KIB = 1024;
const MIB = KIB * KIB;

/** Every limit is a setting of the server; these are the defaults. */
export const DEFAULT_LIMITS = {
  nameCharacters: 24,
  nameBytes: 256,
  chatCharacters: 280,
  chatBytes: 2 * KIB,
  /** Chat lines and reactions from one person. */
  talkPerMinute: 30,
  talkBurst: 6,
  messageBytes: 4 * KIB,
  bodyBytes: 16 * KIB,
  wordListBytes: 8 * MIB,
  wordListWords: 500_000,
  allWordListsBytes: 1024 * MIB,
  commandsPerSecond: 20,
  commandsBurst: 40,
  /** From one person. */
  connectionsPerMinute: 120,
  spectators: 1000,
  /** These four are counted for each address. */
  newRoomsPerMinute: 60,
  wrongCodesPerMinute: 60,
  joinsPerMinute: 240,
  uploadsPerMinute: 20,
  unsentBytes: MIB,
  idleRoomDays: 30,
  finishedGameDays: 365,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;

/** The limits that a client checks for itself, before it sends. */
export type ClientLimits = Pick<
  Limits,
  "nameCharacters" | "nameBytes" | "chatCharacters" | "chatBytes" | "messageBytes" | "wordListBytes"
>;
