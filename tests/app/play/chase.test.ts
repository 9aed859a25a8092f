import { expect, it } from 'vitest';
import { encodeCurve } from '../../../src/app/navigation/challenge-codes';
import { Autosave } from '../../../src/app/play/autosave';
import { Chase, MedalChase } from '../../../src/app/play/chase';
import { readRecord } from '../../../src/storage/records';
import { planLink, stateOf } from '../../support/plans';

function follow(challenge, moments: [playedTicks: number, score: number][]) {
  const shown = [];
  const chase = new Chase(challenge, { chase: (text) => void shown.push(text) });
  for (const [playedTicks, score] of moments) chase.update({ playedTicks, score });
  return shown;
}

it('shows the lead over the friend at the same time, then over their final score', () => {
  const curve = encodeCurve({ ticks: 1200, scores: [0, 0, 2000] });
  const shown = follow({ score: 2000, curve }, [
    [0, 0],
    [600, 420],
    [601, 420],
    [900, 420],
    [5000, 420],
    [6000, 2001],
  ]);
  expect(shown).toEqual(['tied', '420 ahead', '580 behind', '1,580 behind', '1 ahead']);
});

it('chases the final score of a link that has no curve', () => {
  expect(follow({ score: 50 }, [[0, 0]])).toEqual(['50 behind']);
});

it("keeps the run's own history through a suspend, and drops it from a finished record", () => {
  const options = { playerName: () => '', onSave() {} };
  function play(autosave: Autosave, state, scores: number[]) {
    for (const score of scores) {
      Object.assign(state, { score, tick: state.tick + 120, playedTicks: state.playedTicks + 120 });
      autosave.update(state, 1);
    }
  }
  const plan = planLink('#/pong/ladder?seed=7');
  const before = new Autosave(plan, options);
  play(before, stateOf(plan), [0, 0, 90]);

  const resumed = planLink('#/pong/ladder', { runs: [readRecord(before.record)] });
  const after = new Autosave(resumed, options);
  play(after, resumed.savedState, [95]);
  after.finish(resumed.savedState);
  expect(after.history.scores).toEqual([0, 0, 90, 95]);
  expect(JSON.stringify(after.record)).not.toContain('history');
});

it('names the next medal', () => {
  const shown = [];
  const hud = { chase: (text) => shown.push(text) };
  const chase = new MedalChase([10, 20, 30], hud);
  for (const score of [12, 19, 20, 35]) chase.update({ score });
  expect(shown).toEqual(['Silver at 20', 'Gold at 30', 'Gold medal!']);
});
