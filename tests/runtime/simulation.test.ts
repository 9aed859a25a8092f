import { expect, it } from 'vitest';
import { Simulation } from '../../src/runtime/simulation';
import { playerOf, rules, wait } from './support';

const OFFER = { kind: 'perk', choices: ['a', 'b'] };

function slowedBy(...slowMotions) {
  const events = slowMotions.map((slowMotion) => ({ slowMotion }));
  const simulation = new Simulation(rules, rules.create(), playerOf({ 1: { events } }));
  simulation.tick();
  return simulation;
}

/** The game's pace in each of the next quarters of a second. */
const paces = (simulation) => Array.from({ length: 4 }, () => simulation.advance(0.25) * 4);

it.each([30, 60, 90, 144])('runs 120 ticks a second at %i frames a second', (hertz) => {
  const simulation = new Simulation(rules, rules.create(), playerOf());
  wait(simulation, 5, hertz);
  expect(simulation.state.tick + simulation.alpha).toBeCloseTo(600);
});

it('reports each event before the next tick, and then lets the player drop its input', () => {
  const heard = [];
  const state = rules.create();
  const player = {
    ...playerOf({ 2: { events: [{ kind: 'hit' }] } }),
    endTick: () => heard.push('end'),
  };
  const onEvent = ({ kind }) => heard.push(`${kind} ${state.tick}`);
  new Simulation(rules, state, player, onEvent).advance(3.5 / 120);
  expect(heard).toEqual(['end', 'runStart 1', 'end', 'hit 2', 'end']);
});

it('slows the game for so many real seconds', () => {
  const asked = { scale: 0.5, seconds: 0.5 };
  const simulation = slowedBy(asked);
  expect(paces(simulation)).toEqual([0.5, 0.5, 1, 1]);
  expect(simulation.state.tick).toBe(1 + 90);
  expect(asked).toEqual({ scale: 0.5, seconds: 0.5 });
});

it('ends a hit-freeze on time within a longer slow motion', () => {
  const both = [
    { scale: 0, seconds: 0.25 },
    { scale: 0.5, seconds: 0.75 },
  ];
  expect(paces(slowedBy(...both))).toEqual([0, 0.5, 0.5, 1]);
  expect(paces(slowedBy(...both.toReversed()))).toEqual([0, 0.5, 0.5, 1]);
});

it('stops at an offer, with no clock, until a person picks', () => {
  const simulation = new Simulation(rules, rules.create(), playerOf({ 3: { offer: OFFER } }));
  simulation.advance(1);
  wait(simulation, 10);
  expect(simulation.state).toMatchObject({ playedTicks: 3, offer: OFFER });
  simulation.choice = 'b';
  simulation.advance(1);
  expect(simulation.state).toMatchObject({ playedTicks: 123, offer: null, score: 1 });
});

it.each([
  ['a bot picks', OFFER, { choose: () => 'a' }, 1],
  ['the offer keeps playing', { ...OFFER, keepsPlaying: true }, {}, 0],
])('does not stop when %s', (_, offer, picker, score) => {
  const player = { ...playerOf({ 3: { offer } }), ...picker };
  const simulation = new Simulation(rules, rules.create(), player);
  simulation.advance(1);
  expect(simulation.state).toMatchObject({ tick: 120, score });
});
