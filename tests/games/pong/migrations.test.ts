import { expect, test } from 'vitest';
import { createBot } from '../../../src/games/pong/bot';
import { rules } from '../../../src/games/pong/rules';
import { MODES } from '../../../src/games/pong/rules/state';
import { hud } from '../../../src/games/pong/view/summary';
import { restoreState, saveState } from '../../../src/runtime/saved-state';
import database from '../../fixtures/format-1/database.json';
import { playUntil } from './support';

const runs = Object.values(database).filter((run) => run.game === 'pong' && run.suspended);
const restore = (run) => restoreState(rules, { version: 1, state: run.suspended.state });

test('the fixtures hold a suspended run of every mode', () => {
  expect(new Set(runs.map(({ mode }) => mode))).toEqual(new Set(MODES));
});

test.each(runs)('a version 1 $mode run opens whole', (run) => {
  const { feats, opponent, ...unchanged } = JSON.parse(run.suspended.state);
  const state = restore(run);
  expect(state).toMatchObject({
    ...unchanged,
    court: 'plain',
    hasPickups: unchanged.twist === 'party',
    playedTicks: run.ticks,
    hasWon: false,
    offer: null,
    counts: feats,
    opponent: opponent && {
      id: opponent.style,
      ai: {
        shot: opponent.mind.shot,
        shotError: opponent.mind.misread,
        shotBias: opponent.mind.whim,
        nextTargetY: opponent.mind.noticedY,
        targetY: opponent.mind.targetY,
        reactionTicks: opponent.mind.reactionTicks,
        velocity: opponent.mind.velocity,
      },
    },
  });
  expect(hud(state).status).toBe(run.mode === 'ladder' ? 'Rival 1 of 9' : run.suspended.status);
  expect(rules.stats(state)).toMatchObject(run.stats);
});

test.each(runs)('a version 1 $mode run plays on, and is saved as version 2', (run) => {
  const state = restore(run);
  const bot = createBot(1);
  playUntil(state, 'matchEnd', () => bot.read(state));
  expect(Math.max(...state.points)).toBe(state.pointsToWin);
  expect(saveState(rules, state).version).toBe(2);
});

test.each([
  [4, 'rally', 'spinner', 'Rival 5 of 9', false],
  [4, 'break', 'banker', 'Rival 4 of 9', false],
  [10, 'rally', 'champion', 'Overtime 2', true],
])(
  'a version 1 climb with %i wins, in a %s, keeps its place',
  (wins, phase, style, status, hasWon) => {
    const old = JSON.parse(runs.find(({ mode }) => mode === 'ladder').suspended.state);
    Object.assign(old, {
      phase,
      feats: { ...old.feats, wins },
      opponent: { ...old.opponent, style },
    });
    const state = restoreState(rules, { version: 1, state: JSON.stringify(old) });
    expect(state).toMatchObject({ hasWon, opponent: { id: style } });
    expect(hud(state).status).toBe(status);
    expect(rules.stats(state).rungs).toBe(wins);
  },
);
