// Reasons to come back: bests and achievements.
import { aRun, expect, test } from './support/test';

test("passing one's best is cued in play, beside the score", async ({ arcade }) => {
  const { page } = arcade;
  const best = aRun({ game: 'breakout', mode: 'campaign', score: 1 });
  await arcade.openWith([best], '#/breakout/campaign?seed=7');
  await arcade.playPast(best.score);
  await expect(page.locator('.hud-cue')).toHaveText('New best!');
  await arcade.endRun();
  await expect(page.getByRole('dialog')).toContainText('New best');
});

test('a first score is not called a new best', async ({ arcade }) => {
  await arcade.open('#/breakout/campaign?seed=7');
  await arcade.playPast();
  await arcade.endRun();
  await expect(arcade.page.getByRole('dialog')).not.toContainText('New best');
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`a new best shows its margin, then rests (motion: ${reducedMotion})`, async ({ arcade }) => {
    const { page } = arcade;
    await page.emulateMedia({ reducedMotion });
    const best = aRun({ game: 'breakout', mode: 'campaign', score: 1 });
    await arcade.openWith([best], '#/breakout/campaign?seed=7');
    await arcade.playPast(best.score);
    const { score } = await arcade.endRun();
    const [shown, margin] = [page.locator('.final-score'), page.locator('.margin')];
    await expect(shown).toHaveText(reducedMotion === 'reduce' ? String(score) : '0');
    await arcade.advance(10);
    await expect(shown).toHaveText(String(score));
    await expect(margin).toHaveText(`New best · +${score - best.score}`);
    expect(await arcade.advance(1)).toBe(0);
  });
}

test('an achievement is announced once, and kept', async ({ arcade }) => {
  const { page } = arcade;
  const earned = page.locator('.result .earned');
  const nearly = aRun({ game: 'breakout', mode: 'endless', stats: { bricks: 4999 } });
  await arcade.openWith([nearly], '#/breakout/campaign?seed=7');
  await arcade.playPast();
  await arcade.suspend();
  await expect(page.locator('.hud-cue')).toHaveText('Earned: Rubble');
  await arcade.endRun();
  await expect(earned).toHaveText('Rubble');
  await arcade.playAgain();
  await arcade.playPast();
  await arcade.endRun();
  await expect(earned).toHaveCount(0);
  await arcade.go('#/scores');
  await expect(page.getByRole('listitem').filter({ hasText: 'Rubble' })).toContainText('Earned');
});
