// Where the monkey is set down, from whatever state and language it has left the app in.
import { parseFixture } from '../../tests/support/fixtures';
import { SPARSE_HERTZ, type Arcade } from './arcade';
import { DEFAULT_RUNS, LISTINGS } from './games';
import { translator } from './languages';
import { runsAtOffers } from './offers';

export interface MonkeyScreen {
  name: string;
  /** It is on show when this matches, at an address that begins with `hash`. */
  selector: string;
  hash: string;
  /** The way there, where the address alone is not enough. */
  enter?(this: void, arcade: Arcade): Promise<unknown>;
}

const { challenges, levels } = parseFixture(2, 'links.json');
const YEAR_MS = 365 * 86_400_000;

async function press(arcade: Arcade, english: string) {
  const language = await arcade.page.locator('html').getAttribute('lang');
  await arcade.button(translator(language!)(english)).dispatchEvent('click');
}

/** Plays a link for a second, in place of any run that is suspended there, and pauses. */
async function playAndPause(arcade: Arcade, hash: string) {
  const { page } = arcade;
  await arcade.go(hash);
  await page.locator('[data-phase]').waitFor();
  const replace = page.locator('.pause .danger');
  if (await replace.count()) {
    await arcade.settle();
    await replace.dispatchEvent('click');
    await arcade.expectPhase('ready');
  }
  if ((await arcade.phase()) !== 'playing') await page.keyboard.press('Enter');
  await arcade.advance(2, SPARSE_HERTZ);
  await press(arcade, 'Pause');
}

async function playAndEnd(arcade: Arcade, hash: string) {
  await playAndPause(arcade, hash);
  await press(arcade, 'End run');
  await arcade.settle();
  await press(arcade, 'End run');
}

const afterResult = (name: string, selector: string, hash: string, button: string) => ({
  name,
  selector,
  hash,
  async enter(arcade: Arcade) {
    await playAndEnd(arcade, `${hash}?bot`);
    await press(arcade, button);
  },
});

function offerScreen(run): MonkeyScreen {
  const hash = `#/${run.game}/${run.mode}`;
  let visits = 0;
  async function enter(arcade: Arcade) {
    // A new copy each time, and the latest save, so that it is the one that opens.
    visits++;
    const copy = { ...run, id: `${run.id} ${visits}`, savedAt: run.savedAt + visits * YEAR_MS };
    await arcade.openWith([copy], hash);
    await press(arcade, 'Resume');
    await arcade.advance(2, SPARSE_HERTZ);
  }
  return { name: `${run.game} offer`, selector: '.offer-sheet', hash, enter };
}

export const monkeyScreens = (): MonkeyScreen[] => [
  { name: 'home', selector: '.home', hash: '#/' },
  ...LISTINGS.map(({ id }) => ({ name: `${id} page`, selector: '.game-page', hash: `#/${id}` })),
  {
    name: 'ladder',
    selector: '.game-page .ladder',
    hash: '#/pong',
    async enter(arcade) {
      await arcade.go('#/pong');
      await arcade.page.getByRole('radio').first().check();
    },
  },
  { name: 'guide', selector: '.steps', hash: '#/evade/guide' },
  { name: 'daily', selector: '.challenge', hash: '#/daily' },
  { name: 'calendar', selector: '.calendar', hash: '#/daily?day=2026-03-01' },
  { name: 'rank', selector: '.unlocks', hash: '#/rank' },
  { name: 'scores', selector: '.entries', hash: '#/scores' },
  { name: 'levels', selector: '.own-levels', hash: '#/breakout/editor' },
  { name: 'editor', selector: '[role=application]', hash: '#/breakout/editor?level=a' },
  { name: "a friend's level", selector: '[data-phase]', hash: levels.moving },
  ...DEFAULT_RUNS.map(({ listing: { id } }) => ({
    name: `${id} daily`,
    selector: '[data-phase]',
    hash: `#/${id}/daily`,
  })),
  {
    name: 'pause',
    selector: '.pause',
    hash: '#/pong/versus',
    enter: (arcade) => playAndPause(arcade, '#/pong/versus'),
  },
  { name: 'challenge', selector: '[data-phase]', hash: challenges[0].hash },
  {
    name: "a challenge's result",
    selector: '.rivalry',
    hash: challenges[0].hash.split('?')[0],
    enter: (arcade) => playAndEnd(arcade, challenges[0].hash),
  },
  afterResult('replay', '.replay', '#/asteroids/arcade', 'Watch replay'),
  afterResult('clip', '.replay', '#/evade/arcade', 'Save clip'),
  ...runsAtOffers().map(offerScreen),
  {
    name: 'open a link',
    selector: 'dialog form',
    hash: '#/settings',
    async enter(arcade) {
      await arcade.go('#/settings');
      await press(arcade, 'Open a link');
    },
  },
  {
    name: 'settings in Arabic',
    selector: '[lang=ar] select',
    hash: '#/settings',
    async enter(arcade) {
      await arcade.go('#/settings');
      await arcade.page.getByRole('combobox').selectOption('ar');
    },
  },
];
