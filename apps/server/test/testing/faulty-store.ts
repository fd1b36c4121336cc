const WRITES = ["commit", "commitCrowd", "createRoom", "deleteRoom", "claimRoom", "saveWordList", "check"];

/** For `startTestServer`'s `wrapStore`: a database that a test can make fail, or hold up. */
export function faultyStore() {
  const faulty = {
    isFailing: false,
    /** How many commits have been asked for. */
    commits: 0,
    gate: null,

    /** Keeps commits waiting, until the returned function is called. */
    hold() {
      let release = () => {};
      faulty.gate = new Promise((resolve) => {
        release = resolve;
      });
      return release;
    },

    wrapStore: (store) =>
      new Proxy(store, {
        get(real, name) {
          if (!WRITES.includes(name)) return real[name]?.bind?.(real);
          return async (...given) => {
            if (name === "commit") {
              faulty.commits++;
              await faulty.gate;
            }
            if (faulty.isFailing) throw new Error("The database is down.");
            return real[name](...given);
          };
        },
      }),
  };
  return faulty;
}
