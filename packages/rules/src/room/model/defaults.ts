/** The room's timings, in milliseconds, and its counts. Any may change: no stored room depends on them. */
export const ROOM_DEFAULTS = {
  awayAfter: 20_000,
  newHostAfter: 45_000,
  /** Longer than a phone lies locked while friends gather. */
  goneAfter: 120_000,
  /** How long a pass to a new device works. */
  passLasts: 600_000,
  /** How long the clocks wait once somebody is back, for the others to reconnect and look around. */
  resumeGrace: 5000,
  /** After a pause, a hold or a briefing, the time to find one's place again. */
  unpauseGrace: 1000,
  /** With a big screen and no briefing, how long the players are introduced before the clock starts. */
  introduction: 6000,
  /** How long a briefing's steps take, and when the game begins whoever is not ready. */
  briefing: { steps: 30_000, limit: 60_000 },
  peopleASeat: 4,
  chatLinesKept: 60,
  gamesListed: 20,
  /** More than a client can have unanswered at once. */
  receiptsKept: 64,
  switches: {
    locked: false,
    talk: true,
    family: false,
    hideCode: false,
    crowdTalk: true,
    pickNames: false,
    byLot: false,
  },
  /** What choosing the `class` preset switches. */
  classSwitches: { talk: false, family: true, byLot: false },
  /** With a number, in place of a name that the family switch takes away. */
  guestName: "Guest",
  /** Animals that are short on a TV, and the same in English, Spanish and French. */
  teamNames: "Panda Koala Jaguar Cobra Gecko Dodo Impala Okapi Puma Kiwi Boa Yak".split(" "),
  /** Stars, moons and planets: a name for each of a full class, with nothing in it to tease about. */
  pickedNames: [
    "Vega Luna Orion Nova Atlas Lyra Sirius Titan Mira Rigel Io Deneb Polaris Ceres Altair Triton",
    "Capella Castor Vesta Draco Electra Pollux Maia Oberon Antares Juno Mizar Ariel Spica Cosmos Gaia Sol",
    "Aurora Helios Carina Pegasus Selene Astro Stella Quasar Pulsar Callisto Phoenix Aquila Talitha Alcor Zenith Iris",
  ].flatMap((names) => names.split(" ")),
};
