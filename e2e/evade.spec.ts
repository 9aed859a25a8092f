import { DEVICES, expect, test } from './support/test';

const THUMB = 1;

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(name, () => {
    test.use({ ...device, deviceScaleFactor: 1 });

    test('one thumb steers from anywhere, before and after the screen turns', async ({
      arcade,
    }) => {
      const { fingers } = arcade;

      async function steer(from: { x: number; y: number }, x: number, y: number) {
        await fingers.down(THUMB, from);
        await fingers.move(THUMB, { x: from.x + x * 40, y: from.y + y * 40 });
        await arcade.advance(0.7, 30);
        await fingers.up(THUMB);
        const { state, players, field } = await arcade.inspect();
        const { heading } = state.plane;
        expect([Math.cos(heading), Math.sin(heading)]).toEqual([
          expect.closeTo(x, 1),
          expect.closeTo(y, 1),
        ]);
        // The sky fills the screen, and the plane stays in the middle.
        const { width, height } = arcade.page.viewportSize()!;
        expect([field.width, field.height]).toEqual([
          expect.closeTo(width),
          expect.closeTo(height),
        ]);
        expect(Math.abs(players[0].x - width / 2)).toBeLessThan(3);
      }

      await arcade.open('#/evade/arcade?seed=7');
      expect(await arcade.phase()).toBe('ready');
      await steer(await arcade.at(0.2, 0.85), 1, 0);
      await steer(await arcade.at(0.8, 0.3), 0, 1);
      await arcade.rotate();
      await arcade.resume();
      await steer(await arcade.at(0.5, 0.6), -1, 0);
    });
  });
}

test('one hit ends the run, and Play again starts afresh in the same plane', async ({ arcade }) => {
  await arcade.open('#/evade/arcade?seed=7&plane=moth');
  await arcade.start();
  await arcade.advanceUntil(({ phase }) => phase === 'over', { stepSeconds: 2, mostSeconds: 40 });
  await expect(arcade.page.getByText('Shot down').first()).toBeVisible();
  await arcade.tap('Play again');
  await expect
    .poll(() => arcade.inspect())
    .toMatchObject({ score: 0, state: { plane: { kind: 'moth' } } });
  await arcade.start();
});
