// A player made of the games' bots, whose runs go through the app's own goals, medals and rank.
import { nextLevel } from '../../src/app/profile/campaign';
import { dailySeed } from '../../src/app/profile/daily';
import { isCheckpointOpen } from '../../src/app/profile/ladder';
import { medalFor, targetsOf } from '../../src/app/profile/medals';
import { pointsOf, standingAt } from '../../src/app/profile/rank';
import type { Game } from '../../src/contract/game';
import type { Mode, Option } from '../../src/contract/listing';
import { isOpenAt } from '../../src/contract/rank';
import type { Player } from '../../src/contract/rules';
import { chance, pick, randomInteger, randomStream } from '../../src/engine/sim/random';
import { TICKS_PER_SECOND } from '../../src/engine/sim/time';
import { game as asteroids } from '../../src/games/asteroids';
import * as asteroidsBots from '../../src/games/asteroids/bot';
import { game as breakout } from '../../src/games/breakout';
import * as breakoutBots from '../../src/games/breakout/bot';
import { game as evade } from '../../src/games/evade';
import * as evadeBots from '../../src/games/evade/bot';
import { game as pong } from '../../src/games/pong';
import * as pongBots from '../../src/games/pong/bot';
import type { RunRecord } from '../../src/storage/records';
import { usualOptions } from './options';
import { PHONE, playBot } from './play';
import { aRun } from './records';

interface Bots {
  BEGINNER: object;
  PRACTISED: object;
  createBot(this: void, seed: number, skill: object): Player;
}

const BOTS = new Map<Game, Bots>([
  [breakout, breakoutBots],
  [pong, pongBots],
  [asteroids, asteroidsBots],
  [evade, evadeBots],
]);
export const GAMES = [...BOTS.keys()];

/** The share of runs that the practised bot plays rises from none to all over this long. */
const LEARNING_MINUTES = 6 * 60;
const LONGEST_RUN_SECONDS = 30 * 60;

const isSolo = (mode: Mode) =>
  !mode.isDaily && !mode.isFaceToFace && !mode.hasFarPartner && mode.ranking.kind === 'scores';

export class ModelledPlayer {
  /** Its points after each run, with the minutes that it had played by then. */
  readonly history: { minutes: number; points: number }[] = [];
  minutes = 0;
  rank = 1;
  private readonly runs = new Map<Game, RunRecord[]>(GAMES.map((game) => [game, []]));
  private readonly source;

  constructor(seed: number) {
    this.source = randomStream(seed);
  }

  minutesIn(game: Game) {
    return this.runs.get(game).reduce((sum, run) => sum + run.ticks, 0) / TICKS_PER_SECOND / 60;
  }

  playDaily(game: Game, day: string) {
    const mode = game.listing.modes.find(({ isDaily }) => isDaily);
    this.play(game, mode, { seed: dailySeed(day), options: {}, day });
  }

  /** As home's Play button starts it. */
  playUsual(game: Game) {
    const [mode] = game.listing.modes;
    const options = usualOptions(game, mode);
    if (game.career.campaign) options.level = this.nextLevel(game);
    this.play(game, mode, { seed: this.newSeed(), options, rank: this.rank });
  }

  /** Any mode for one player, with any options that are open. */
  playAny(game: Game) {
    const mode = pick(this.source, game.listing.modes.filter(isSolo));
    const options = Object.fromEntries(
      mode.options.map((option) => [option.id, this.choose(game, option)]),
    );
    this.play(game, mode, { seed: this.newSeed(), options, rank: this.rank });
  }

  private newSeed() {
    return randomInteger(this.source, 0, 2 ** 31);
  }

  private nextLevel(game: Game) {
    return String(nextLevel(game.career.campaign, this.runs.get(game)));
  }

  /** Half the time it leaves an option as it is. */
  private choose(game: Game, option: Option) {
    if (option.kind !== 'choice') return this.nextLevel(game);
    if (chance(this.source, 0.5)) return option.initial;
    const { ladder } = game.career;
    const open = option.choices.filter((choice) =>
      option.id === ladder?.optionId
        ? isCheckpointOpen(ladder, this.runs.get(game), Number(choice.value))
        : isOpenAt(choice, this.rank),
    );
    return pick(this.source, open).value;
  }

  private play(game: Game, mode: Mode, run: Pick<RunRecord, 'seed' | 'options' | 'rank' | 'day'>) {
    const { createBot, BEGINNER, PRACTISED } = BOTS.get(game);
    const skill = chance(this.source, this.minutes / LEARNING_MINUTES) ? PRACTISED : BEGINNER;
    const state = game.rules.create({ ...run, mode: mode.id, screen: PHONE });
    const player = { rules: game.rules, createBot: (seed: number) => createBot(seed, skill) };
    playBot(player, state, this.newSeed(), LONGEST_RUN_SECONDS);

    const targets = targetsOf(game, mode, run.seed);
    const record = aRun({
      ...run,
      ticks: state.playedTicks,
      stats: game.rules.stats(state),
      medal: targets && medalFor(state.score, targets),
    });
    this.runs.set(game, [...this.runs.get(game), record]);
    this.minutes += state.playedTicks / TICKS_PER_SECOND / 60;
    const points = GAMES.reduce((sum, each) => sum + pointsOf(each.career, this.runs.get(each)), 0);
    this.rank = standingAt(points).rank;
    this.history.push({ minutes: this.minutes, points });
  }
}
