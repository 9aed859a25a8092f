import { describe, expect, it } from 'vitest';
import { UPGRADE_IDS } from '../../../src/games/asteroids/content/upgrades';
import { addEnemyShot } from '../../../src/games/asteroids/rules/attacks';
import { offerUpgrade } from '../../../src/games/asteroids/rules/choices';
import { dropPickup } from '../../../src/games/asteroids/rules/pickups';
import { buildOf } from './scenes';
import { fly, openSpace, placeEnemy, placeRock, tick } from './support';

const FIRE = { isFiring: true };

/** Each sets a scene, plays it, and gives a result in which more is better. */
const rocksBroken =
  (places, pilot = {}, seconds = 1) =>
  (state) => {
    for (const [x, y] of places) placeRock(state, 'small', x, y);
    fly(state, seconds, pilot);
    return state.counts.rocks;
  };
const oneShot = (places) => (state) => {
  for (const [x, y] of places) placeRock(state, 'small', x, y);
  tick(state, FIRE);
  fly(state, 1.2);
  return state.counts.rocks;
};
function damageDone(state) {
  const enemy = Object.assign(placeEnemy(state, 'hive', 600, 300), {
    health: 999,
    reloadTicks: 9999,
  });
  fly(state, 3, FIRE);
  return 999 - enemy.health;
}
/** Rocks off the line of fire, round one on it that is replaced as it breaks. */
function bystandersBroken(state) {
  const bystanders = [0, 1, 2, 3, 4, 5].map((step) =>
    placeRock(state, 'small', 560 + step * 16, 350),
  );
  for (let volley = 0; volley < 10; volley++) {
    placeRock(state, 'small', 600, 300);
    tick(state, FIRE);
    fly(state, 0.6);
  }
  return bystanders.filter(({ isBroken }) => isBroken).length;
}
function ticksSurvived(state) {
  addEnemyShot(state, { x: 250, y: 300 }, 0, 150, 400);
  while (state.ships[0].isFlying && state.tick < 400) tick(state);
  return state.tick;
}

const TRIALS = {
  twinGun: damageDone,
  scatterGun: rocksBroken([[510, 327]], FIRE),
  rearGun: rocksBroken([[250, 300]], FIRE),
  broadside: rocksBroken([[400, 150]], FIRE),
  overclock: damageDone,
  capacitor: damageDone,
  railGun: rocksBroken([[120, 300]], FIRE, 1.5),
  heavyShot: damageDone,
  drill: oneShot([
    [500, 300],
    [600, 300],
  ]),
  ricochet: oneShot([
    [500, 300],
    [500, 400],
  ]),
  seeker: oneShot([[650, 335]]),
  splinter: bystandersBroken,
  chainBlast: bystandersBroken,
  arc: bystandersBroken,
  frost(state) {
    oneShot([])(Object.assign(state, { rocks: [placeRock(state, 'medium', 600, 300)] }));
    return -Math.hypot(state.rocks[0].velocityX, state.rocks[0].velocityY);
  },
  drone: rocksBroken([[300, 200]], {}, 2),
  blades: rocksBroken([[400, 362]], {}, 2),
  swarm: rocksBroken([[100, 500]], {}, 6),
  nova: rocksBroken([[520, 300]], {}, 4),
  bombs: rocksBroken([[290, 300]], {}, 8),
  afterburner: rocksBroken([[350, 300]], { thrust: 0.01 }, 2),
  ram: (state) => (rocksBroken([[560, 300]], { thrust: 1 }, 1.5)(state), state.lives),
  deflector: ticksSurvived,
  flak: ticksSurvived,
  repulsor(state) {
    const rock = placeRock(state, 'small', 400, 360);
    fly(state, 1);
    return rock.y;
  },
  stasis: ticksSurvived,
  warpBlast: rocksBroken([[400, 355]], { isJumping: true }),
  magnet(state) {
    dropPickup(state, { x: 400, y: 460, random: 1 }, 'shield');
    fly(state, 1);
    return state.counts.pickups;
  },
  salvage(state) {
    let drops = 0;
    for (let rock = 0; rock < 60; rock++) {
      state.rocks = [Object.assign(placeRock(state, 'medium', 455, 300), { random: rock })];
      state.ships[0].safeTicks = 99;
      fly(state, 0.25, FIRE);
      drops += state.pickups.splice(0).length;
    }
    return drops + state.counts.pickups;
  },
  bounty: (state) => (oneShot([[500, 300]])(state), state.chain),
};

it.each(UPGRADE_IDS)('one level of %s improves a measured result', (id) => {
  const [plain, fitted] = [[], buildOf(1, id)].map((upgrades) => {
    const { state, ship } = openSpace();
    ship.upgrades = upgrades;
    return TRIALS[id](state);
  });
  expect(fitted).toBeGreaterThan(plain);
});

it("gives a drone's shots the ship's ricochet", () => {
  const { state, ship } = openSpace();
  ship.upgrades = buildOf(1, 'drone', 'ricochet');
  expect(
    rocksBroken(
      [
        [300, 200],
        [200, 120],
      ],
      {},
      1.55,
    )(state),
  ).toBe(2);
});

it('never lets Frost keep a warden’s shield up', () => {
  const { state, ship } = openSpace();
  Object.assign(ship, { upgrades: buildOf(3, 'frost'), safeTicks: 1e6 });
  Object.assign(placeEnemy(state, 'warden', 700, 300), { heading: Math.PI });
  fly(state, 4, FIRE);
  expect(state.counts.warden).toBe(1);
});

describe('offers', () => {
  it('gives each player in turn three different choices, out of thirty', () => {
    const { state } = openSpace('coop');
    offerUpgrade(state, 0);
    const picks = [0, 1].map((seat) => {
      expect([state.offer.seat, new Set(state.offer.choices).size]).toEqual([seat, 3]);
      const id = state.offer.choices[seat];
      tick(state, {}, id);
      return buildOf(1, id);
    });
    expect([state.offer, UPGRADE_IDS.length]).toEqual([null, 30]);
    expect(state.ships.map(({ upgrades }) => upgrades)).toEqual(picks);
  });

  it('with every slot taken, swaps a new upgrade in at the level of the old', () => {
    const { state, ship } = openSpace();
    ship.upgrades = buildOf(2, ...UPGRADE_IDS.slice(0, 6));
    offerUpgrade(state, 0);
    const incoming = state.offer.choices[2];
    tick(state, {}, incoming);
    tick(state, {}, UPGRADE_IDS[0]);
    expect(ship.upgrades).toEqual(buildOf(2, incoming, ...UPGRADE_IDS.slice(1, 6)));
  });
});
