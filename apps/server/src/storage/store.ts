import type { ServerTime } from "@going-once/rules/room";

/** Who runs a room. Only the holder of the latest epoch can add to its log. */
export interface Ownership {
  readonly epoch: number;
  readonly colyseusId: string | null;
}

/** A room's state after its first `length` log entries. Only a cache: the log is the truth. */
export interface Snapshot {
  readonly length: number;
  readonly body: string;
}

export interface LogEntry {
  /** In its room's log, from 0. */
  readonly place: number;
  readonly body: string;
}

export interface StoredGame {
  readonly id: string;
  readonly record: string;
  readonly wordList: string | null;
}

/** The fields of a finished game's record that name people, as they are after a rename. */
export interface GamePeople {
  readonly id: string;
  readonly people: string;
}

/** Written whole or not at all. */
export interface Commit {
  readonly code: string;
  readonly epoch: number;
  readonly at: ServerTime;
  /** How many entries the log had before these. */
  readonly length: number;
  readonly entries: readonly string[];
  readonly snapshot?: Snapshot | undefined;
  readonly games?: readonly StoredGame[] | undefined;
  readonly gamePeople?: readonly GamePeople[] | undefined;
  /** Present when the room's word list has changed, so that a list in use never expires. */
  readonly wordList?: string | null | undefined;
}

/** What one spectator has done in a room's game. */
export interface CrowdRow {
  readonly person: number;
  readonly body: string;
}

/** Written whole or not at all. A person is in one of the two lists at most, and once. */
export interface CrowdCommit {
  readonly code: string;
  readonly epoch: number;
  /** Each takes the place of that person's last. */
  readonly rows: readonly CrowdRow[];
  readonly removed: readonly number[];
}

/** What was last used before these times is deleted. */
export interface Expiry {
  readonly rooms: ServerTime;
  readonly games: ServerTime;
  readonly unusedLists: ServerTime;
}

/** A running server, as the others on its database see it. */
export interface ServerProcess {
  readonly id: string;
  /** By which a person can find it. */
  readonly name: string;
  readonly redis: "none" | "up" | "down";
}

/** A method that rejects has written nothing. */
export interface Store {
  /** False if the code is taken. */
  createRoom(code: string, at: ServerTime, entries: readonly string[]): Promise<boolean>;
  findRoom(code: string): Promise<Ownership | null>;
  /** Takes the epoch after this one. False if somebody else has taken it. */
  claimRoom(code: string, epoch: number, colyseusId: string): Promise<boolean>;
  /**
   * Only in a store that processes share. Takes the Colyseus id that each code is thought to have, and
   * returns the ids that no longer run their rooms.
   */
  findMoved?(held: ReadonlyMap<string, string>): Promise<string[]>;
  /**
   * Only in a store that processes share. Notes that this one is running, and returns those that have run
   * for longer. One that is silent for `goneAfter` milliseconds is gone, and counts as new if it returns.
   */
  noteProcess?(own: ServerProcess, goneAfter: number): Promise<ServerProcess[]>;
  forgetProcess?(id: string): Promise<void>;
  readSnapshot(code: string): Promise<Snapshot | null>;
  /** The entries after the first `skip`, in order. */
  readLog(code: string, skip: number): Promise<LogEntry[]>;
  /** False if the writer no longer owns the room, and must let go of it. */
  commit(commit: Commit): Promise<boolean>;
  readCrowd(code: string): Promise<CrowdRow[]>;
  /** False as for `commit`. It never holds up the room's log. */
  commitCrowd(commit: CrowdCommit): Promise<boolean>;
  /** At once, whoever owns it, with its log and these games. Its owner can commit no more. Doing it twice is harmless. */
  deleteRoom(code: string, games: readonly string[]): Promise<void>;

  readGame(id: string): Promise<string | null>;
  /** Null unless somebody in the game has been renamed since it ended. */
  readGamePeople(id: string): Promise<string | null>;
  /** False if all the lists together would pass `mostBytes`. */
  saveWordList(id: string, words: string, at: ServerTime, mostBytes: number): Promise<boolean>;
  readWordList(id: string): Promise<string | null>;

  /** Does a bounded part of the work. Returns how many things it dealt with, so 0 means that it is finished. */
  expire(before: Expiry): Promise<number>;
  /** Rejects if the database cannot be used. */
  check(): Promise<void>;
  close(): Promise<void>;
}
