/** All that a ship's model, its upgrades and its pickups can change. Each of those adds to these. */
export const BASE_TRAITS = {
  // Multipliers of the numbers in rules/tuning.ts.
  thrust: 1,
  topSpeed: 1,
  fireRate: 1,
  shotSpeed: 1,
  shotLife: 1,
  jumpRate: 1,
  pickupReach: 1,
  powerTime: 1,
  dropRate: 1,
  /** The links that a kill adds to the chain. */
  chainGain: 1,

  // The bullets of one volley.
  barrels: 1,
  spreadPairs: 0,
  /** Short-lived, and wider than the spread. */
  scatterPairs: 0,
  flankShots: 0,
  rearShots: 0,
  /** How many volleys in twelve are a bolt. */
  bolts: 0,

  // What every bullet does, whatever fired it.
  damage: 1,
  pierces: 0,
  bounces: 0,
  /** Radians a second. */
  seeking: 0,

  // What follows a hit or a kill, whatever made it.
  /** Above 0, a kill bursts into one more than this. */
  splinters: 0,
  blastChance: 0,
  arcChance: 0,
  /** How much a rock's pieces are slowed, and an enemy's next attack put off. */
  chill: 0,

  // Devices that work by themselves. For those that recharge, the number is a rate.
  drones: 0,
  blades: 0,
  /** Above 0, a salvo has one more than this. */
  salvoMissiles: 0,
  novaShots: 0,
  bombRate: 0,
  flameRate: 0,
  zapRate: 0,
  ramRate: 0,
  deflectorRate: 0,
  /** Near rocks are pushed away at up to this speed. */
  repulsion: 0,
  /** How much near enemy shots are slowed: 1 halves their speed. */
  stasis: 0,
  jumpBlastRadius: 0,
};

export type Traits = typeof BASE_TRAITS;
export type Gain = Partial<Traits>;
