// A pooler refuses a timeout as a start-up parameter, and would lend one that was set for the session to others.
import pg from "pg";

/** The database gives up before we do, since it can say that nothing was written. This gives no row. */
const SET_TIMEOUT = "SELECT WHERE set_config('statement_timeout', '8s', true) IS NULL";

/** Sends the timeout and the statement together, as one transaction that never waits for us. */
export function timedQuery(client: pg.ClientBase, config: pg.QueryConfig): Promise<unknown[]> {
  return new Promise((resolve, reject) => {
    // With no values pg would send a simple query, which is no part of the timeout's transaction.
    const extended = { ...config, queryMode: "extended" };
    const query = new pg.Query(extended, (error, results) =>
      error ? reject(error) : resolve([results].flat().at(-1)?.rows ?? []),
    );
    const submit = query.submit.bind(query);
    query.submit = (connection) => {
      connection.stream.cork();
      connection.parse({ name: "", text: SET_TIMEOUT, types: [] }, true);
      connection.bind({}, true);
      connection.execute({}, true);
      submit(connection);
      connection.stream.uncork();
    };
    client.query(query);
  });
}
