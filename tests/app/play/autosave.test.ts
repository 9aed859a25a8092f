import { expect, it } from 'vitest';
import { Autosave } from '../../../src/app/play/autosave';
import { restoreState } from '../../../src/runtime/saved-state';
import { readRecord } from '../../../src/storage/records';
import { planLink, stateOf, suspendedFrom } from '../../support/plans';
import { playBot } from '../../support/play';
import { aRun } from '../../support/records';

function open(plan) {
  const saves = [];
  const player = { name: 'Ann' };
  const state = stateOf(plan);
  const autosave = new Autosave(plan, {
    playerName: () => player.name,
    onSave: (record) => saves.push(record),
  });
  const play = (seconds: number) => playBot(plan.game, state, 1, seconds);
  return { autosave, saves, state, play, player };
}

it('saves once a second of play, always as the same valid record', () => {
  const plan = planLink('#/breakout/endless?seed=7');
  const { autosave, saves, state, play } = open(plan);
  for (let frame = 0; frame < 12; frame++) autosave.update(play(0.25), 0.25);
  expect(saves.map(({ id, ticks }) => [id, ticks])).toEqual(
    [120, 240, 360].map((ticks) => [plan.record.id, ticks]),
  );
  expect(readRecord(saves[2])).toEqual(saves[2]);
  expect(restoreState(plan.game.rules, saves[2].suspended)).toEqual(state);
});

it('saves nothing before play begins, and nothing twice', () => {
  const { autosave, saves, state, play } = open(planLink('#/pong/ladder'));
  autosave.suspend(state);
  expect(saves).toEqual([]);
  autosave.suspend(play(1));
  autosave.suspend(state);
  expect(saves).toHaveLength(1);
});

it('keeps the last good save when the state has gone wrong', () => {
  const { autosave, saves, state, play } = open(planLink('#/pong/ladder'));
  autosave.suspend(play(1));
  play(1).score = NaN;
  expect(() => autosave.suspend(state)).toThrow();
  expect(saves).toEqual([autosave.record]);
  expect(autosave.record.ticks).toBe(120);
});

it('finishes with the last score, no state, and the name as it is by then', () => {
  const { autosave, saves, state, play, player } = open(planLink('#/breakout/endless?seed=7'));
  autosave.suspend(play(1));
  player.name = 'Bo';
  autosave.finish(play(15));
  expect(state.score).toBeGreaterThan(saves[0].score);
  expect(saves[1]).toMatchObject({ name: 'Bo', score: state.score, ticks: state.playedTicks });
  expect(saves[1]).not.toHaveProperty('suspended');
});

it.each([
  [0, { isSlow: false, rulesVersion: 1 }],
  [1, { isSlow: true, rulesVersion: 99 }],
])('after %i s more under new rules and slow speed, ends in the table %j', (seconds, table) => {
  const runs = [{ ...suspendedFrom('#/pong/ladder'), rulesVersion: 1 }];
  const plan = planLink('#/pong/ladder', { runs, prefersSlow: true });
  const { autosave, play } = open({ ...plan, mode: { ...plan.mode, rulesVersion: 99 } });
  autosave.finish(play(seconds));
  expect(autosave.record).toMatchObject(table);
});

it.each([
  [1, { bricks: 5, stars60: 3, campaignLevel: 60 }],
  [60, { bricks: 5 }],
])('from level %i on a fresh profile, keeps the stats %j', (level, kept) => {
  const plan = planLink(`#/breakout/campaign?level=${level}`);
  const stats = () => ({ bricks: 5, stars60: 3, campaignLevel: 60, pickups: 0 });
  const game = { ...plan.game, rules: { ...plan.game.rules, stats } };
  const { autosave, play } = open({ ...plan, game });
  autosave.finish(play(1));
  expect(autosave.record.stats).toEqual(kept);
});

it('keeps the stars of a level that seemed locked only until storage answered', () => {
  let runs = [];
  const plan = planLink('#/breakout/campaign?level=2', {
    get runs() {
      return runs;
    },
  });
  const rules = { ...plan.game.rules, stats: () => ({ stars2: 3 }) };
  plan.game = { ...plan.game, rules };
  const { autosave, play } = open(plan);
  autosave.suspend(play(0.1));
  expect(autosave.record.stats).toEqual({});

  runs = [aRun({ game: 'breakout', mode: 'campaign', stats: { stars1: 1 } })];
  autosave.finish(play(0.1));
  expect(autosave.record.stats).toEqual({ stars2: 3 });
  expect(plan.isPastLocks).toBe(false);
});

it.each([
  [{ isOver: true }, true],
  [{ isOver: false }, undefined],
  [{ isOver: true, hasWon: true }, undefined],
])('records a run that finishes with %j as lost: %s', (ending, isLost) => {
  const { autosave, play } = open(planLink('#/breakout/endless?seed=7'));
  autosave.finish({ ...play(0.1), ...ending });
  expect(autosave.record.isLost).toBe(isLost);
});
