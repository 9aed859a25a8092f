import { expect, it } from 'vitest';
import { mockInThisFile } from '../../support/mock';
import { aRun } from '../../support/records';

const runs = [];
mockInThisFile('/src/app/profile/store.ts', {
  store: { runsOf: (gameId) => runs.filter(({ game }) => game === gameId) },
});
const { loadedGames } = await import('../../../src/app/profile/games');
const { currentStanding, standingBefore } = await import('../../../src/app/profile/standing');

it("counts as a run's gain only what it added since it opened, whatever storage brought later", () => {
  const goals = [1, 2, 3, 4].map((goal) => ({ stat: 'hits', over: 'total', goal }));
  loadedGames.set(new Map(['pong', 'breakout'].map((id) => [id, { career: { goals } }])));
  const opened = aRun({ id: 'now', stats: { hits: 1 } });
  runs.push(
    { ...opened, stats: { hits: 2 } },
    aRun({ id: 'late', stats: { hits: 1 } }),
    aRun({ id: 'other', game: 'breakout', stats: { hits: 1 } }),
  );
  expect(standingBefore(opened)).toMatchObject({ rank: 2, points: 60 });
  expect(currentStanding()).toMatchObject({ rank: 2, points: 80 });
});
