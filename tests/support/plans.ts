// From a link to a planned run, as the play screen goes, with a profile in place of the store.
import { parseRoute } from '../../src/app/navigation/routes';
import { readRequest } from '../../src/app/navigation/run-request';
import { Autosave } from '../../src/app/play/autosave';
import { planRun, type Plan, type Profile } from '../../src/app/play/plan';
import { standingAt } from '../../src/app/profile/rank';
import { LISTINGS, loadGames } from '../../src/games/index';
import { PHONE, playBot } from './play';

export const GAMES = await loadGames();
export const TODAY = '2027-03-14';

export const gameNamed = (id: string) => GAMES.find(({ listing }) => listing.id === id);

export function planLink(hash: string, profile: Partial<Profile> = {}): Plan {
  const { listing, mode, query } = parseRoute(hash, LISTINGS);
  const game = gameNamed(listing.id);
  const defaults = {
    runs: [],
    today: TODAY,
    standing: standingAt(0),
    prefersSlow: false,
    lastChoice: (option) => option.initial,
    lastName: () => '',
  };
  // By descriptors, so that a getter stays one.
  const whole = Object.defineProperties(defaults, Object.getOwnPropertyDescriptors(profile));
  return planRun(game, mode, readRequest(game, mode, query), whole);
}

export function stateOf({ game, record: { mode, seed, options }, savedState }: Plan) {
  return savedState ?? game.rules.create({ mode, seed, options, screen: PHONE });
}

/** The record that is left when a link is opened, played for a second and suspended. */
export function suspendedFrom(hash: string, profile: Partial<Profile> = {}) {
  const plan = planLink(hash, profile);
  const autosave = new Autosave(plan, { playerName: () => '', onSave() {} });
  autosave.suspend(playBot(plan.game, stateOf(plan), 1, 1));
  return autosave.record;
}
