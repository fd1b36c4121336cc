// Every write is one statement. See connections.ts for why.

/** $1 code, $2 time, $3 entries. */
export const CREATE_ROOM = `
  WITH made AS (
    INSERT INTO rooms (code, epoch, claimed_epoch, used_at) VALUES ($1, 0, 0, $2)
    ON CONFLICT DO NOTHING RETURNING code
  ), logged AS (
    INSERT INTO log SELECT code, n - 1, $2, body FROM made, unnest($3::text[]) WITH ORDINALITY AS entry (body, n)
  )
  SELECT code AS text FROM made`;

/**
 * $1 the commits as JSON, $2 their codes, which steer the planner to the index. Updating a room's row
 * locks it, so a claim either waits for this commit and then reads it, or comes first and shuts it out.
 */
export const COMMIT = `
  WITH asked AS (
    SELECT * FROM json_to_recordset($1) AS asked (
      code text, epoch integer, at bigint, length integer, entries text[], snapshot json, games json,
      "gamePeople" json, "wordList" text, "setsWordList" boolean
    )
  ), held AS (
    UPDATE rooms SET
      used_at = CASE WHEN cardinality(entries) > 0 THEN at ELSE used_at END,
      word_list = CASE WHEN "setsWordList" THEN "wordList" ELSE word_list END
    FROM asked WHERE rooms.code = ANY ($2) AND rooms.code = asked.code AND rooms.epoch = asked.epoch
    RETURNING rooms.code, rooms.epoch
  ), owned AS (
    SELECT * FROM asked JOIN held USING (code, epoch)
  ), logged AS (
    INSERT INTO log
    SELECT code, length + n - 1, at, body FROM owned, unnest(entries) WITH ORDINALITY AS entry (body, n)
  ), cached AS (
    INSERT INTO snapshots
    SELECT code, (snapshot ->> 'length')::integer, snapshot ->> 'body' FROM owned WHERE snapshot IS NOT NULL
    ON CONFLICT (room) DO UPDATE SET length = excluded.length, body = excluded.body
  ), kept AS (
    INSERT INTO games
    SELECT game.id, at, game."wordList", game.record
    FROM owned, json_to_recordset(owned.games) AS game (id text, "wordList" text, record text)
  ), renamed AS (
    INSERT INTO game_people
    SELECT id, game.people
    FROM owned, json_to_recordset(owned."gamePeople") AS game (id text, people text) JOIN games USING (id)
    ON CONFLICT (id) DO UPDATE SET people = excluded.people
  )
  SELECT code, epoch FROM held`;

/** $1 the Colyseus room, $2 code, $3 the epoch before. Unlike a plain update, it waits for the crowd's lock. */
export const CLAIM_ROOM = `
  UPDATE rooms SET epoch = epoch + 1, claimed_epoch = epoch + 1, colyseus_id = $1
  WHERE code = (SELECT code FROM rooms WHERE code = $2 FOR UPDATE) AND epoch = $3 RETURNING code AS text`;

/** $1 code, $2 epoch, $3 the rows as JSON, $4 people to remove. Its lock holds up a claim, but no player's commit. */
export const COMMIT_CROWD = `
  WITH held AS (
    SELECT code FROM rooms WHERE code = $1 AND epoch = $2 FOR KEY SHARE
  ), removed AS (
    DELETE FROM crowd WHERE room = (TABLE held) AND person = ANY ($4::integer[])
  ), written AS (
    INSERT INTO crowd SELECT code, person, body FROM held, json_to_recordset($3) AS asked (person integer, body text)
    ON CONFLICT (room, person) DO UPDATE SET body = excluded.body
  )
  SELECT code AS text FROM held`;

/** $1 code, $2 its games. */
export const DELETE_ROOM = `
  WITH unlogged AS (
    DELETE FROM log WHERE room = $1
  ), uncached AS (
    DELETE FROM snapshots WHERE room = $1
  ), ended AS (
    DELETE FROM games WHERE id = ANY ($2::text[])
  )
  DELETE FROM rooms WHERE code = $1`;

/** $1 codes, $2 the Colyseus rooms that are thought to run them. */
export const FIND_MOVED = `
  SELECT id AS text FROM unnest($1::text[], $2::text[]) AS held (code, id)
  WHERE id IS DISTINCT FROM (SELECT colyseus_id FROM rooms WHERE rooms.code = held.code)`;

/** $1 id, $2 words, $3 time, $4 their size, $5 the most for all lists. Uploads take turns at the total. */
export const SAVE_WORD_LIST = `
  WITH renewed AS (
    UPDATE word_lists SET saved_at = $3 WHERE id = $1 RETURNING id
  ), room_for_it AS (
    SELECT FROM word_list_total WHERE bytes + $4::integer <= $5 AND NOT EXISTS (TABLE renewed) FOR UPDATE
  ), added AS (
    INSERT INTO word_lists SELECT $1, $3, $4, $2 FROM room_for_it ON CONFLICT DO NOTHING RETURNING id
  ), counted AS (
    UPDATE word_list_total SET bytes = bytes + $4 WHERE EXISTS (TABLE added)
  )
  SELECT $1 AS text WHERE EXISTS (TABLE renewed) OR EXISTS (TABLE room_for_it)`;

/** $1 rooms, $2 games, $3 unused lists, $4 the most of each. Every process sweeps, so none waits for another. */
export const EXPIRE = `
  WITH idle AS (
    DELETE FROM rooms
    WHERE code = ANY (ARRAY (SELECT code FROM rooms WHERE used_at < $1 LIMIT $4 FOR UPDATE SKIP LOCKED))
    RETURNING code
  ), unlogged AS (
    DELETE FROM log WHERE room = ANY (ARRAY (TABLE idle))
  ), uncached AS (
    DELETE FROM snapshots WHERE room = ANY (ARRAY (TABLE idle))
  ), ended AS (
    DELETE FROM games
    WHERE id = ANY (ARRAY (SELECT id FROM games WHERE ended_at < $2 LIMIT $4 FOR UPDATE SKIP LOCKED))
    RETURNING id
  ), unused AS (
    DELETE FROM word_lists WHERE id = ANY (ARRAY (
      SELECT id FROM word_lists AS list WHERE saved_at < $3
        AND NOT EXISTS (SELECT FROM rooms WHERE word_list = list.id)
        AND NOT EXISTS (SELECT FROM games WHERE word_list = list.id)
      LIMIT $4 FOR UPDATE SKIP LOCKED
    ))
    RETURNING bytes
  ), counted AS (
    UPDATE word_list_total SET bytes = bytes - (SELECT sum(bytes) FROM unused) WHERE EXISTS (TABLE unused)
  )
  SELECT ((SELECT count(*) FROM idle) + (SELECT count(*) FROM ended) + (SELECT count(*) FROM unused))::integer
    AS count`;

/** Only a write shows a full disk, or a replica. This one stores the value that is already there. */
export const CHECK = "UPDATE going_once_format SET format = format";

/** $1 id, $2 name, $3 its Redis, $4 milliseconds of silence after which a process counts as gone. */
export const NOTE_PROCESS = `
  WITH lately AS (
    SELECT now() - $4 * interval '1 millisecond'
  ), noted AS (
    INSERT INTO going_once_processes AS own VALUES ($1, $2, $3, now(), now())
    ON CONFLICT (id) DO UPDATE SET
      redis = $3, seen_at = now(), since = CASE WHEN own.seen_at > (TABLE lately) THEN own.since ELSE now() END
    RETURNING since
  ), forgotten AS (
    DELETE FROM going_once_processes WHERE id <> $1 AND seen_at < now() - interval '1 day'
  )
  SELECT id, name, redis FROM going_once_processes
  WHERE id <> $1 AND seen_at > (TABLE lately) AND (since, id) < ((TABLE noted), $1)`;
