const WRITES = ["commit", "createRoom", "claimRoom", "saveWordList", "check"];

/** For `openHouse`'s `wrapStore`: a database that a test can make fail, or hold up. */
export function fickleStore() {
  const fickle = {
    isFailing: false,
    /** How many commits have been asked for. */
    commits: 0,
    gate: null,

    /** Keeps commits waiting, until the returned function is called. */
    hold() {
      let release = () => {};
      fickle.gate = new Promise((resolve) => {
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
              fickle.commits++;
              await fickle.gate;
            }
            if (fickle.isFailing) throw new Error("The database is down.");
            return real[name](...given);
          };
        },
      }),
  };
  return fickle;
}
