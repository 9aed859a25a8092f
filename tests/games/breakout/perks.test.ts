import { describe, expect, it } from 'vitest';
import { idsOf } from '../../../src/engine/sim/list';
import { DARING_PERKS } from '../../../src/games/breakout/content/daring-perks';
import { PAIRS } from '../../../src/games/breakout/content/pairs';
import { PERK_IDS } from '../../../src/games/breakout/content/perks';
import { hitBrick } from '../../../src/games/breakout/rules/bricks';
import { cellX, cellY } from '../../../src/games/breakout/rules/cells';
import { rules } from '../../../src/games/breakout/rules/index';
import { modified } from '../../../src/games/breakout/rules/modifiers';
import { heldPerks, tokenX } from '../../../src/games/breakout/rules/perks';
import { startLevel } from '../../../src/games/breakout/rules/progress';
import { PERK } from '../../../src/games/breakout/rules/tuning';
import { levelLayout } from '../../../src/games/breakout/rules/levels';
import {
  choose,
  clear,
  finishLevel,
  give,
  IDLE,
  land,
  miss,
  run,
  shoot,
  start,
  startOn,
} from './support';

function offered(seed = 1) {
  const state = start('endless', 1, seed);
  finishLevel(state);
  return state;
}

describe('an offer', () => {
  const HOLDING = { ...IDLE, isHolding: true };
  const dragTo = (state, lane: number) =>
    run(state, 1, { ...HOLDING, drag: tokenX(state.court, lane, 3) - state.paddle.x });

  it('has no clock, and gives nothing to a thumb that rests or is still playing', () => {
    const state = offered();
    dragTo(state, 0);
    run(state, 10_000, HOLDING);
    dragTo(state, 2);
    run(state, 10_000, IDLE);
    expect([state.level, heldPerks(state)]).toEqual([1, []]);
  });

  it.each([0, 2])(
    'gives the token in lane %i to a paddle that is brought under it and held',
    (lane) => {
      const state = offered();
      const { choices } = state.offer;
      run(state, PERK.graceTicks);
      dragTo(state, lane);
      run(state, PERK.catchTicks, HOLDING);
      expect([state.level, state.offer, heldPerks(state)]).toEqual([2, null, [choices[lane]]]);
    },
  );

  it('is rerolled once for each three-star level, into other perks', () => {
    const state = offered();
    const first = state.catching.tokens;
    choose(state, 'reroll');
    expect(state.offer.choices).toHaveLength(4);
    expect(state.offer.choices.filter((id) => [...first, 'reroll'].includes(id))).toEqual([]);
    choose(state, 'skip');
    miss(state);
    finishLevel(state);
    expect(state.offer.choices).not.toContain('reroll');
  });

  it('brings a held perk’s partner on a reroll, unless that was just turned down', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const state = offered(seed);
      state.perks.volatile = 1;
      const wasOffered = state.offer.choices.includes('salvage');
      choose(state, 'reroll');
      expect(state.offer.choices.includes('salvage')).toBe(!wasOffered);
      expect(new Set(state.catching.tokens).size).toBe(PERK.offerCount);
    }
  });

  it.each([
    ['is locked', { magnet: 1 }, 1],
    ['has no slot', { magnet: 1, broad: 1, twin: 1, net: 1, calm: 1 }, 20],
  ])('brings no partner that %s', (_why, perks, playerRank) => {
    for (let seed = 1; seed <= 10; seed++) {
      const state = Object.assign(offered(seed), { playerRank });
      Object.assign(state.perks, perks);
      choose(state, 'reroll');
      expect(state.offer.choices).not.toContain('miner');
    }
  });
});

it('plays twelve levels with three bosses to a win, then overtime, with five perks at most', () => {
  const state = start('endless');
  const bossLevels = [];
  while (state.level < 30) {
    if (state.boss) bossLevels.push(state.level);
    const { level } = state;
    finishLevel(state);
    expect(state.hasWon).toBe(level >= 12);
    if (level === 12) choose(state, 'overtime');
    if (state.offer) choose(state, state.offer.choices[0]);
  }
  expect(bossLevels).toEqual([4, 8, 12, 16, 20, 24, 28]);
  expect(heldPerks(state).map((id) => state.perks[id])).toEqual([3, 3, 3, 3, 3]);
  expect(rules.stats(state).endlessWins).toBe(1);
});

it('has forty perks, of which at least fifteen have a price', () => {
  expect(PERK_IDS).toHaveLength(40);
  expect(Object.values(DARING_PERKS).filter(({ price }) => price).length).toBeGreaterThanOrEqual(
    15,
  );
});

describe('a second tier gives more than the first, which gives more than none', () => {
  const breakAll = (state) => {
    for (let cell = 0; cell < 88; cell++) hitBrick(state, cell, false, []);
    return state;
  };
  const hitWithBall = (state, ball) => {
    hitBrick(state, 0, false, [], Object.assign(state.balls[0], ball));
    return state.score;
  };
  const comboOfReturn =
    (share: number, velocity = 0) =>
    (state) => {
      state.paddle.velocity = velocity;
      land(state, share);
      return state.combo;
    };
  const bendOfRise = (state) => {
    const ball = shoot(state, 60, 700, -0.1, -1);
    state.bricks.fill(null).fill({ kind: 'plain', tint: 'sky', hitsLeft: 1 }, 5, 11);
    run(state, 20, { ...IDLE, drag: 3 });
    return ball.directionX;
  };
  const onBoss = (state, measure) => {
    state.level = 4;
    startLevel(state, levelLayout(state));
    return measure(state.bricks.findIndex((brick) => brick?.kind === 'core'));
  };
  const score = (state) => breakAll(state).score;
  const combo = (state) => breakAll(state).combo;

  const BENEFITS = {
    ...Object.fromEntries(
      ['tightrope', 'monk', 'overdrive', 'painter', 'salvage'].map((id) => [id, score]),
    ),
    cellar: combo,
    bowl: combo,
    prism: (state) => (startLevel(state, { cells: 'rb'.repeat(66) }), combo(state)),
    sprinter: (state) => state.combo,
    banker: (state) => hitWithBall(state, { isBanked: true }),
    loft: (state) => hitWithBall(state, { directionY: 1 }),
    flock: (state) => (give(state, 'multiball'), score(state)),
    razor: comboOfReturn(0.9),
    sniper: comboOfReturn(0.1),
    statue: comboOfReturn(0.5),
    smash: comboOfReturn(0.5, 3),
    needle: comboOfReturn(0.5),
    catcher: (state) => (land(state), state.balls[0].holdTicks),
    puppeteer: bendOfRise,
    compass: bendOfRise,
    miner: (state) => breakAll(state).pickups.filter(({ kind }) => kind === 'coin').length,
    spark: (state) => breakAll(state).fuses.length,
    fever: (state) => breakAll(state).timers.fireball,
    ember: (state) => (
      Object.assign(state, { combo: 40, comboTicksLeft: 0, rallyTicks: 1 }),
      run(state, 1),
      state.combo
    ),
    slayer: (state) =>
      onBoss(state, (core) => (hitBrick(state, core, false, []), -state.bricks[core].hitsLeft)),
    medic: (state) => onBoss(state, () => ((state.lives = 1), clear(state), state.lives)),
  };

  it.each(Object.keys(BENEFITS))('of %s', (perk) => {
    const [none, first, second] = [0, 1, 2].map((tier) => {
      const state = start('endless');
      state.perks[perk] = tier;
      startLevel(state, { cells: 'r'.repeat(88).padEnd(132, '.') });
      return BENEFITS[perk](state);
    });
    expect(first).toBeGreaterThan(none);
    expect(second).toBeGreaterThan(first);
  });
});

describe('a price', () => {
  function comboAfter(perk: string, act: (state) => unknown) {
    const state = startOn('r'.repeat(22));
    state.perks[perk] = 1;
    Object.assign(state, { combo: 20, rallyTicks: 1 });
    act(state);
    return state.combo;
  }
  const fly = (x: number, y: number, towardsX: number) => (state) => {
    shoot(state, x, y ?? state.court.top + 10, towardsX, -1);
    run(state, 5);
  };

  it.each([
    ['tightrope', 'a side wall', fly(10, 500, -1), 0],
    ['tightrope', 'the ceiling', fly(200, null, 0.1), 20],
    ['cellar', 'the ceiling', fly(200, null, 0.1), 0],
    ['monk', 'a pickup', (state) => give(state, 'wide'), 0],
    ['sniper', 'the centre', (state) => land(state, 0.1), 25],
    ['sniper', 'an end', (state) => land(state, 0.9), 15],
    ['razor', 'the centre', (state) => land(state, 0.1), 16],
    ['statue', 'a still return', land, 24],
    ['smash', 'a still return', land, 18],
  ])('of %s, after %s', (perk, _what, act, combo) => expect(comboAfter(perk, act)).toBe(combo));

  it('is softened by Ember', () => {
    expect(
      comboAfter('tightrope', (state) => ((state.perks.ember = 2), fly(10, 500, -1)(state))),
    ).toBe(10);
  });

  it('is paid once at any tier, while Tightrope triples a brick', () => {
    const state = startOn('rr');
    Object.assign(state.perks, { tightrope: 1, bowl: 2 });
    expect(modified(state, 'returnAngleScale')).toBe(-1);
    state.perks.bowl = 0;
    hitBrick(state, 0, false, []);
    expect(state.score).toBe(30);
  });
});

it.each([
  [-1, 7],
  [1, 32],
])('pays Loft for a brick hit going %i', (down, points) => {
  const state = startOn('r.......... ........... ........... .....r.....');
  state.perks.loft = 1;
  shoot(state, cellX(state, 38), cellY(state, 38) - down * 25, 0.05, down);
  run(state, 3);
  expect(state.score).toBe(points);
});

it('gives each perk exactly one partner', () => {
  const paired = Object.values(PAIRS).flatMap(({ perks }) => perks);
  expect(paired.toSorted()).toEqual(PERK_IDS.toSorted());
});

it.each(idsOf(PAIRS))('makes more of the pair %s than of its two perks', (id) => {
  const { perks, adds } = PAIRS[id];
  const [modifier] = Object.keys(adds);
  const valueWith = (...held) => {
    const state = start('endless');
    for (const perk of held) state.perks[perk] = 1;
    return modified(state, modifier);
  };
  const apart = valueWith(perks[0]) + valueWith(perks[1]) - valueWith();
  expect(valueWith(...perks)).toBeGreaterThan(apart + 0.01);
});
