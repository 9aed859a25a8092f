import { ChartColumn, Check, ChevronRight, Flame, SlidersHorizontal } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatNumber } from '../../engine/format';
import type { Game } from '../../games/game';
import { bestOfDay, bestRuns, newestFirst, streak } from '../../storage/career';
import { dailySeed, onNewDay, today } from '../daily';
import { workerNews } from '../platform/update';
import { hashOf, listedModes } from '../routes';
import { runsOf, store, useStore } from '../store';
import { TEXT } from '../text';
import { Icon } from '../ui/icon';
import { toast } from '../ui/notices';
import { InstallOffer, UpdateOffer } from '../ui/offers';
import { accentStyle, Page } from '../ui/page';
import { Preview } from '../ui/preview';
import { useWatched } from '../ui/watched';

/** Where a card's button leads: the run left unfinished, else the everyday mode played last. */
function quickStart(game: Game): { mode: string; action: string; detail: string } {
  const runs = newestFirst(runsOf(game));
  for (const { mode, suspended, score } of runs) {
    if (!suspended || !game.modes.some(({ id }) => id === mode)) continue;
    return { mode, action: TEXT.continue, detail: TEXT.homeScreen.soFar(suspended.status, score) };
  }
  const everyday = listedModes(game).filter((mode) => !mode.isDaily);
  const last = runs.find((run) => everyday.some(({ id }) => id === run.mode));
  const mode = everyday.find(({ id }) => id === last?.mode) ?? game.modes[0];
  const [best] = mode.tally ? [] : bestRuns(runs, mode.id, false);
  const standing = best ? TEXT.homeScreen.best(mode.name, best.score) : mode.name;
  return { mode: mode.id, action: TEXT.start, detail: last ? standing : game.tagline };
}

function GameCard({ game }: { game: Game }): VNode {
  const { mode, action, detail } = quickStart(game);
  return (
    <article class="game-card" style={accentStyle(game.accent)}>
      <Preview game={game} />
      <div>
        <h2>
          <a href={hashOf([game.id])} aria-label={TEXT.homeScreen.modes(game.name)}>
            {game.name}
            <Icon of={ChevronRight} />
          </a>
        </h2>
        <small>{detail}</small>
      </div>
      <a
        class="button primary"
        href={hashOf([game.id, mode])}
        aria-label={`${action} ${game.name}`}
      >
        {action}
      </a>
    </article>
  );
}

function Challenges({ games }: { games: readonly Game[] }): VNode {
  const day = useWatched(onNewDay, today);
  const challenges = games.flatMap((game) =>
    game.modes
      .filter((mode) => mode.isDaily)
      .map((mode) => ({ game, mode, best: bestOfDay(runsOf(game), day) })),
  );
  const played = challenges.filter(({ best }) => best !== undefined).length;
  const days = streak(store.all('run'), day);
  return (
    <section class="challenges">
      <div>
        <h2>{TEXT.homeScreen.challenges}</h2>
        <small>{TEXT.homeScreen.played(played, challenges.length)}</small>
      </div>
      {days > 0 && (
        <b class="streak">
          <Icon of={Flame} />
          {TEXT.homeScreen.streak(days)}
        </b>
      )}
      <div class="actions">
        {challenges.map(({ game, mode, best }) => (
          <a
            key={game.id}
            class="button tinted"
            style={accentStyle(game.accent)}
            // With the seed named, an earlier day's unfinished run is not mistaken for today's.
            href={hashOf([game.id, mode.id], { seed: String(dailySeed(day)) })}
            aria-label={TEXT.homeScreen.challenge(game.name, best)}
          >
            {game.name}
            {best !== undefined && (
              <small>
                <Icon of={Check} />
                {formatNumber(best)}
              </small>
            )}
          </a>
        ))}
      </div>
    </section>
  );
}

export function Home({ games }: { games: readonly Game[] }): VNode {
  useStore();
  const news = workerNews.use();
  useLayoutEffect(() => {
    if (news !== 'offlineReady') return;
    toast(TEXT.install.offlineReady);
    workerNews.set(undefined);
  }, [news]);

  const tools = (
    <>
      <a class="button square" href="#/scores" aria-label={TEXT.scores.title}>
        <Icon of={ChartColumn} />
      </a>
      <a class="button square" href="#/settings" aria-label={TEXT.settings.title}>
        <Icon of={SlidersHorizontal} />
      </a>
    </>
  );
  return (
    <Page title={TEXT.appName} class="home" tools={tools}>
      <UpdateOffer />
      <div class="game-cards">
        {games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
      <Challenges games={games} />
      <InstallOffer />
    </Page>
  );
}
