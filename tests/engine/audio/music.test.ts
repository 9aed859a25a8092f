import { expect, it } from 'vitest';
import { Sequencer } from '../../../src/engine/audio/music';

const SONG = {
  calmBeatsPerMinute: 60,
  tenseBeatsPerMinute: 120,
  tracks: [
    { instrument: 'bass', notes: '0 . . .', fromTension: 0, bars: [0, 5] },
    { instrument: 'lead', notes: '7', fromTension: 0.5 },
  ],
};

function notesOf(tension: number, times: number[]) {
  const notes = [];
  const mixer = { context: { currentTime: 0 }, playNote: (...note) => notes.push(note) };
  const sequencer = new Sequencer(SONG);
  for (const seconds of times) {
    mixer.context.currentTime = seconds;
    sequencer.update(mixer, tension);
  }
  return notes;
}

const frames = (seconds: number) => Array.from({ length: seconds * 30 }, (_, frame) => frame / 30);

it('books notes on the beat, and changes chord by the bar', () => {
  expect(notesOf(0, frames(4.5))).toEqual(
    [0, 1, 2, 3, 4].map((at) => ['bass', at < 4 ? 0 : 5, at]),
  );
});

it('adds tracks and quickens with tension', () => {
  const notes = notesOf(1, frames(1));
  expect(notes.filter(([instrument]) => instrument === 'bass').map(([, , at]) => at)).toEqual([
    0, 0.5, 1,
  ]);
  expect(notes.some(([instrument]) => instrument === 'lead')).toBe(true);
});

it('does not catch up after a silence', () => {
  expect(
    notesOf(1, [0, 60, 60.01, 60.02])
      .filter(([, , at]) => at > 1)
      .map(([, , at]) => at),
  ).toEqual([60, 60.125]);
});

it('changes song without losing its place in the bar', () => {
  const notes = [];
  const mixer = { context: { currentTime: 0 }, playNote: (...note) => notes.push(note) };
  const sequencer = new Sequencer(SONG);
  const variation = { ...SONG, tracks: [{ ...SONG.tracks[0], instrument: 'organ' }] };
  for (const seconds of frames(4.5)) {
    mixer.context.currentTime = seconds;
    if (seconds === 2.5) sequencer.setSong(variation);
    sequencer.update(mixer, 0);
  }
  expect(notes.slice(2)).toEqual([
    ['bass', 0, 2],
    ['organ', 0, 3],
    ['organ', 5, 4],
  ]);
});
