import type { Arcade } from './arcade';

/** What the menus compute from the runs, as they show it. */
export async function readProgress(arcade: Arcade) {
  const { page } = arcade;
  async function numberAfter(words: string) {
    const text = await page
      .getByText(RegExp(`^${words} \\d`))
      .first()
      .innerText();
    return Number(/\d+/.exec(text)![0]);
  }
  await arcade.go('#/rank');
  const rank = await numberAfter('Rank');

  await arcade.go('#/daily');
  const bestStreak = await numberAfter('Best streak:');
  const days = await page
    .locator('.days button:enabled')
    .evaluateAll((buttons) => buttons.map((button) => button.ariaLabel));

  await arcade.go('#/scores');
  const tallies = page.getByRole('listitem').filter({ hasText: /Won \d/ });
  await tallies.first().waitFor();
  return { rank, bestStreak, days, headToHeads: await tallies.allTextContents() };
}
