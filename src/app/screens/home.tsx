import { ChartColumn, ChevronRight, SlidersHorizontal } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Game } from '../../contract/game';
import type { Listing, Mode } from '../../contract/listing';
import { LISTINGS } from '../../games';
import { t } from '../../i18n';
import { lateViews } from '../late-views';
import { hashOf, RANK } from '../navigation/address';
import { listedModes } from '../navigation/routes';
import { isIosApp } from '../platform/install';
import { workerStatus } from '../platform/update';
import { onNewDay, today } from '../profile/daily';
import { describePlace } from '../profile/place';
import { bestScores, lastPlayedMode, tableLabels } from '../profile/scores';
import { lastChoices } from '../profile/settings';
import { currentStanding } from '../profile/standing';
import { store, useStore } from '../profile/store';
import { describeSuspended, resumableRuns } from '../profile/suspended';
import { joinFacts } from '../ui/facts';
import { Icon } from '../ui/icon';
import { useSubscription } from '../ui/observable';
import { accentStyle, Page } from '../ui/page';
import { toast } from '../ui/toast';
import { DailyCard } from './daily-card';
import { InstallPrompt, UpdatePrompt } from './app-prompts';
import { OpenLinkButton } from './open-link';
import { RankBar } from './rewards';

interface CardProps {
  listing: Listing;
  /** Until its code arrives, the card is drawn from the listing alone. */
  game: Game | undefined;
}

/** Where a card's button leads: the run left unfinished, else the everyday mode played last. */
function quickStart({ listing, game }: CardProps): {
  mode: Mode;
  action: 'continue' | 'play';
  detail: string;
} {
  const runs = store.runsOf(listing.id);
  for (const run of resumableRuns(runs, game)) {
    const mode = listing.modes.find(({ id }) => id === run.mode);
    if (mode) return { mode, action: 'continue', detail: describeSuspended(run, mode, game) };
  }
  const everyday = listedModes(listing).filter(({ isDaily }) => !isDaily);
  const mode = lastPlayedMode(listing, everyday, runs);
  const [best] = bestScores(runs, mode, { options: lastChoices(listing, mode) });
  const standing = joinFacts(
    mode.name(),
    best && t('home.best', { score: best.score }),
    ...(best ? tableLabels(mode, best.run) : []),
  );
  const isNew = !runs.some((run) => run.mode === mode.id);
  return { mode, action: 'play', detail: isNew ? listing.tagline() : standing };
}

function GameCard({ listing, game }: CardProps): VNode {
  const { id, name, accent } = listing;
  const { mode, action, detail } = quickStart({ listing, game });
  const { Preview } = lateViews.use();
  const runs = store.runsOf(id);
  return (
    <article class="game-card" style={accentStyle(accent)}>
      {game && Preview ? <Preview game={game} /> : <div class="preview" />}
      {game && runs.length > 0 && <b class="place">{describePlace(game.career, runs)}</b>}
      <div>
        <h2>
          <a href={hashOf([id])} aria-label={t('home.modes', { game: name })}>
            {name}
            <Icon of={ChevronRight} isDirectional />
          </a>
        </h2>
        <small>{detail}</small>
      </div>
      <a
        class="button primary"
        href={hashOf([id, mode.id])}
        aria-label={t(`home.${action}`, { game: name })}
      >
        {t(action)}
      </a>
    </article>
  );
}

export function Home({ games }: { games: ReadonlyMap<string, Game> }): VNode {
  useStore();
  const day = useSubscription(onNewDay, today);
  const status = workerStatus.use();
  useLayoutEffect(() => {
    if (status !== 'offlineReady') return;
    toast(t('install.offlineReady'));
    workerStatus.set(undefined);
  }, [status]);

  const tools = (
    <>
      {isIosApp && <OpenLinkButton isCompact />}
      <a class="button square" href="#/scores" aria-label={t('scores.title')}>
        <Icon of={ChartColumn} />
      </a>
      <a class="button square" href="#/settings" aria-label={t('settings.title')}>
        <Icon of={SlidersHorizontal} />
      </a>
    </>
  );
  return (
    <Page title={t('appName')} class="home" tools={tools}>
      <UpdatePrompt />
      <div class="game-cards">
        {LISTINGS.map((listing) => (
          <GameCard key={listing.id} listing={listing} game={games.get(listing.id)} />
        ))}
      </div>
      <DailyCard day={day} games={games} />
      {/* It keeps its place, but shows nothing until the games have said what the runs are worth. */}
      <a class="panel home-rank" href={RANK} data-pending={games.size === 0 || undefined}>
        <RankBar standing={currentStanding()} />
      </a>
      <InstallPrompt />
    </Page>
  );
}
