const KIB = 1024;
const MIB = KIB * KIB;

/** Every limit is a setting of the server; these are the defaults. */
export const DEFAULT_LIMITS = {
  /** A name, in which a flag or a family emoji is one character. `name-too-long`. */
  nameCharacters: 24,
  /** A name, in UTF-8. `name-too-long`. */
  nameBytes: 256,
  /** A chat line. `chat-too-long`. */
  chatCharacters: 280,
  /** A chat line, in UTF-8. `chat-too-long`. */
  chatBytes: 2 * KIB,
  /** Chat lines and reactions from one person. `too-fast`. */
  talkPerMinute: 30,
  /** How many of those may come at once. `too-fast`. */
  talkBurst: 6,
  /** Moves of one spectator who plays along. `too-fast`. */
  crowdMovesPerMinute: 120,
  /** Reactions in one room that go out singly. The rest are pooled, and go out twice a second. */
  reactionsPerSecond: 4,
  /** A socket message. `too-large`, and close 1009 at four times the size. */
  messageBytes: 4 * KIB,
  /** A JSON body. `too-large`. */
  bodyBytes: 16 * KIB,
  /** A word list. `too-large`. */
  wordListBytes: 8 * MIB,
  /** The text inside an .xlsx or .docx word list, unpacked. `too-large`. */
  unpackedListBytes: 16 * MIB,
  /** A word list. `too-many-words`. */
  wordListWords: 500_000,
  /** All of the server's word lists. `lists-full`. */
  allWordListsBytes: 1024 * MIB,
  /** The lists of one process's loaded rooms, in memory. `lists-full`, for a new list of over 8 KiB. */
  loadedListsBytes: 512 * MIB,
  /** Word lists and teachers' reports that wait their turn, in one process. `unavailable`. */
  waitingUploads: 32,
  /** Games that wait for their best words, in one process. `unavailable`. */
  waitingReviews: 48,
  /** One connection's messages and pings. `too-fast`, and close 4104 after five more bursts. */
  commandsPerSecond: 20,
  /** How many of those may come at once. `too-fast`. */
  commandsBurst: 40,
  /** Reservations by one person. `too-fast`. */
  connectionsPerMinute: 120,
  /** In one room, screens included. One who is away makes room. `room-full`. */
  spectators: 1000,
  /** From one address. `too-fast`. */
  newRoomsPerMinute: 60,
  /** From one address. `too-fast`, for right codes too, though a good token still connects. */
  wrongCodesPerMinute: 60,
  /** Joins and claims from one address. `too-fast`. */
  joinsPerMinute: 240,
  /** Word lists from one address. `too-fast`. */
  uploadsPerMinute: 20,
  /** Requests for meanings, and as many for spellings, from one address. `too-fast`. */
  meaningsPerMinute: 1200,
  /** A teacher's reports, for one address. `too-fast`. */
  reportsPerMinute: 60,
  /** A pupil's refused words that one game's report keeps. Later ones are refused as ever, and not kept. */
  refusedWordsKept: 30,
  /** What waits for a slow connection. Past it, the connection is dropped, and may come back. */
  unsentBytes: MIB,
  /** An idle room is then deleted. */
  idleRoomDays: 30,
  /** A finished game is then deleted. */
  finishedGameDays: 365,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;

/** The limits that a client checks for itself, before it sends. */
export type ClientLimits = Pick<
  Limits,
  "nameCharacters" | "nameBytes" | "chatCharacters" | "chatBytes" | "messageBytes" | "wordListBytes"
>;
