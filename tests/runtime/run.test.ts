import { expect, it } from 'vitest';
import { Run } from '../../src/runtime/run';
import { playerOf, rules, wait } from './support';

function createRun({ inputs = {}, state = rules.create(), ...options } = {}) {
  const heard = [];
  const run = new Run(state, {
    rules,
    player: playerOf(inputs),
    isSlow: false,
    lingerSeconds: 1,
    onEvent() {},
    onPhase: (phase, before) => heard.push(`${before} to ${phase}`),
    onCount: (count) => heard.push(count),
    ...options,
  });
  return { run, heard };
}

function startRun(options = {}) {
  const { run, heard } = createRun(options);
  run.dispatch('start');
  heard.length = 0;
  return { run, heard };
}

const playedState = () => ({ ...rules.create(), tick: 500, playedTicks: 500 });

it('waits, still, for the first touch, and reports only real changes of phase', () => {
  const { run, heard } = createRun();
  wait(run, 1);
  expect(run).toMatchObject({ phase: 'ready', isMoving: false, state: { tick: 0 } });
  run.dispatch('start');
  run.dispatch('start');
  wait(run, 1);
  expect(run).toMatchObject({ isMoving: true, isAudible: true, state: { tick: 120 } });
  expect(heard).toEqual(['ready to playing']);
});

it('goes back to ready, with no count-in, from a pause before the first tick', () => {
  const { run, heard } = createRun();
  run.dispatch('pause');
  run.dispatch('resume');
  expect(heard).toEqual(['ready to paused', 'paused to ready']);
});

it('opens a saved state paused, and counts in for a second and a half without playing', () => {
  const { run, heard } = createRun({ state: playedState() });
  wait(run, 5);
  expect(run).toMatchObject({ phase: 'paused', isMoving: false, isAudible: false });
  run.dispatch('resume');
  wait(run, 1.5);
  expect(heard).toEqual(['paused to counting', 3, 2, 1, 'counting to playing']);
  expect(run.state).toEqual(playedState());
});

it('counts from 3 again after an interrupted count-in', () => {
  const { run, heard } = createRun({ state: playedState() });
  for (const seconds of [0.25, 0.75, 0.25]) {
    run.dispatch('resume');
    wait(run, seconds);
    run.dispatch('interrupt');
  }
  expect(heard.filter(Number.isInteger)).toEqual([3, 3, 2, 3]);
});

it('plays at 70% when slowed, and counts in no slower', () => {
  const { run } = createRun({ state: playedState(), isSlow: true });
  run.dispatch('resume');
  wait(run, 1.5);
  wait(run, 10);
  expect(run.state.tick + run.alpha).toBeCloseTo(500 + 840);
});

it('lingers behind the result, slows to a stop, and adds no time played', () => {
  const { run, heard } = startRun({ inputs: { 60: { ends: true } } });
  wait(run, 0.5);
  expect(heard).toEqual(['playing to over']);

  const seconds = Array.from({ length: 4 }, () => {
    const { tick } = run.state;
    const { isMoving, isAudible } = run;
    wait(run, 1);
    return { ticks: run.state.tick - tick, isMoving, isAudible };
  });
  expect(seconds).toEqual([
    { ticks: 120, isMoving: true, isAudible: true },
    { ticks: expect.closeTo(90, -0.5), isMoving: true, isAudible: true },
    { ticks: expect.closeTo(30, -0.5), isMoving: true, isAudible: false },
    { ticks: 0, isMoving: false, isAudible: false },
  ]);
  expect(run.state.playedTicks).toBe(60);
});

it.each(['pause', 'interrupt', 'pause finish', 'fail'])('stands still after %s', (events) => {
  const { run } = startRun();
  wait(run, 1);
  for (const event of events.split(' ')) run.dispatch(event);
  wait(run, 1);
  expect(run).toMatchObject({ isMoving: false, state: { tick: 120, playedTicks: 120 } });
});

it('needs no frames while an offer waits, and plays on after the pick', () => {
  const { run } = startRun({ inputs: { 1: { offer: { kind: 'perk', choices: ['a'] } } } });
  wait(run, 3);
  expect(run).toMatchObject({ phase: 'playing', isWaitingForChoice: true, isMoving: false });
  run.choose('a');
  expect(run.isMoving).toBe(true);
  wait(run, 1);
  expect(run.state).toMatchObject({ score: 1, playedTicks: 121 });
});

it('plays the state that replaced its first', () => {
  const { run } = createRun();
  const [first, second] = [run.state, rules.create()];
  run.replaceState(second);
  run.dispatch('start');
  wait(run, 1);
  expect([first.tick, second.tick]).toEqual([0, 120]);
});
