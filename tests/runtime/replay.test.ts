import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createBaseState } from '../../src/contract/rules';
import { loadGames } from '../../src/games/index';
import { readTape, TapeWriter } from '../../src/runtime/input-tape';
import { HOLD_SECONDS, Replay, ticksIn } from '../../src/runtime/replay';
import { Run } from '../../src/runtime/run';
import { restoreState, saveState } from '../../src/runtime/saved-state';
import { createState, PHONE } from '../support/play';

const GAMES = await loadGames();
const FRAME_SECONDS = 1 / 60;
const ignore = () => {};

function openRun(rules, state, player, changes = {}) {
  const listeners = { onEvent: ignore, onPhase: ignore, onCount: ignore };
  const run = new Run(state, {
    rules,
    player,
    isSlow: false,
    lingerSeconds: 1,
    ...listeners,
    ...changes,
  });
  run.dispatch(run.phase === 'ready' ? 'start' : 'resume');
  return run;
}

/** Plays so long, or to the end, and returns the state as it then stood. Picks as a person would. */
function play(run: Run, seconds: number) {
  for (let played = 0; played < seconds && run.phase !== 'over'; played += 1 / 120) {
    if (run.isWaitingForChoice) run.choose(run.state.offer.choices.at(-1));
    run.advance(1 / 120);
  }
  return JSON.stringify(run.state);
}

function watch(rules, run: Run, isSlow = false) {
  const replay = new Replay(run.recorder.scenes(), { rules, isSlow, onEvent: ignore });
  let seconds = 0;
  for (; !replay.isFinished; seconds += FRAME_SECONDS) replay.advance(FRAME_SECONDS);
  return { lastState: JSON.stringify(replay.state), seconds };
}

describe.each(GAMES)('$listing.id', (game) => {
  const { rules } = game;
  const reopen = (run: Run) => restoreState(rules, saveState(rules, run.state));

  describe.each(game.listing.modes)('a replay of $id ends in the very state', (mode) => {
    const begin = (player = game.createBot(3)) =>
      openRun(rules, createState(game, mode, 3), player);

    // A daily ends within minutes. Other modes can take an hour.
    it(mode.isDaily ? "of a bot's whole run" : "of a bot's run", () => {
      const run = begin();
      const lastState = play(run, mode.isDaily ? 3600 : 30);
      if (mode.isDaily) expect(run.state.isOver).toBe(true);
      run.dispatch('finish');
      // What drifts on behind the result is no part of the replay.
      run.advance(0.5);
      expect(watch(rules, run).lastState).toBe(lastState);
    });

    it('of a run that a person quit', () => {
      const bot = game.createBot(3);
      const run = begin({ read: (state) => bot.read(state), endTick: () => bot.endTick?.() });
      const lastState = play(run, 27);
      run.dispatch('finish');
      expect(watch(rules, run).lastState).toBe(lastState);
    });

    it('after a resume, with or without the recording from before, and with no tick since', () => {
      const before = begin();
      play(before, 4);
      for (const [recorder, seconds] of [
        [undefined, 0],
        [undefined, 6],
        [before.recorder, 6],
      ]) {
        const run = openRun(rules, reopen(before), game.createBot(4), { recorder });
        const lastState = JSON.parse(play(run, seconds));
        expect(JSON.parse(watch(rules, run).lastState)).toEqual(lastState);
      }
    });
  });
});

describe('what is kept', () => {
  /** It scores a point in each tick between two times. */
  function scoringRun(
    fromSeconds: number,
    toSeconds: number,
    seconds: number,
    slowMotion = ignore,
  ) {
    const rules = {
      slowMotion,
      step(state, _input, events) {
        if (state.tick > fromSeconds * 120 && state.tick <= toSeconds * 120) state.score++;
        if (state.tick === 60) events.push('hit');
        state.isOver = state.tick === seconds * 120;
      },
    };
    const run = openRun(rules, createBaseState(1, PHONE), { read: () => ({}) });
    play(run, Infinity);
    const spans = run.recorder
      .scenes()
      .map((scene) => [scene[0].startTick / 120, scene.at(-1).endTick / 120]);
    return { rules, run, spans };
  }

  it('is the best 15 seconds and the ending, however long the run', () => {
    expect(scoringRun(40, 55, 3601).spans).toEqual([
      [40, 55],
      [3595, 3601],
    ]);
  });

  it('is one scene where the best runs into the ending', () => {
    expect(scoringRun(82.5, 97.5, 101).spans).toEqual([[82.5, 101]]);
  });

  it('takes each pick in the tick that took it', () => {
    const rules = {
      slowMotion: ignore,
      choose: (state, _offer, choice) => (state.score += state.tick * choice.length),
      step(state) {
        if (state.tick % 100 === 0) state.offer = { kind: 'perk', choices: ['a', 'bb'] };
      },
    };
    const run = openRun(rules, createBaseState(1, PHONE), { read: () => ({}) });
    const lastState = play(run, 30);
    expect(run.state.score).toBeGreaterThan(0);
    expect(watch(rules, run).lastState).toBe(lastState);
  });

  it('is the whole of a short run, once', () => {
    const { run, spans } = scoringRun(0, 1, 22);
    expect(spans).toEqual([[0, 22]]);
    expect(ticksIn(run.recorder.scenes())).toBe(22 * 120);
  });

  it('plays at the speed of the run, with its slow motion', () => {
    const { rules, run } = scoringRun(0, 1, 7);
    expect(watch(rules, run).seconds).toBeCloseTo(7 + HOLD_SECONDS, 0.9);
    expect(watch(rules, run, true).seconds).toBeCloseTo(10 + HOLD_SECONDS, 0.9);
    const frozen = scoringRun(0, 1, 7, (event) => event === 'hit' && { scale: 0, seconds: 2 });
    expect(watch(frozen.rules, frozen.run).seconds).toBeCloseTo(9 + HOLD_SECONDS, 0.9);
  });
});

it('reads back any inputs that were taped, even as their shape changes', () => {
  const { input } = fc.letrec((tie) => ({
    input: fc.oneof(
      { maxDepth: 3 },
      fc.integer().map((steps) => steps / 1024),
      fc.constantFrom(true, false, undefined, null),
      fc.array(tie('input'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('x', 'y', 'isFiring'), tie('input')),
    ),
  }));
  const writer = new TapeWriter();
  fc.assert(
    fc.property(fc.array(input), (inputs) => {
      writer.rewind();
      for (const each of inputs) writer.write(each);
      expect([...readTape(writer.copy())]).toEqual(inputs);
    }),
  );
});
