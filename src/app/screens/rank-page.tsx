import { Check, Lock } from 'lucide';
import type { VNode } from 'preact';
import type { Game } from '../../contract/game';
import { TOP_RANK } from '../../contract/rank';
import { PADDLE_LOOKS, PLAIN_LOOKS, TRAIL_LOOKS, type Looks } from '../../engine/render/looks';
import { drawPaddlePattern } from '../../engine/render/paddle-pattern';
import type { Painter } from '../../engine/render/painter';
import { Trail } from '../../engine/render/trail';
import { idsOf } from '../../engine/sim/list';
import { LISTINGS } from '../../games';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { hashOf, HOME } from '../navigation/address';
import { openGoals, POINTS } from '../profile/rank';
import { saveSetting, setting } from '../profile/settings';
import { currentStanding, unlocksBetween } from '../profile/standing';
import { store, useStore } from '../profile/store';
import { Choices, type Choice } from '../ui/fields';
import { Icon } from '../ui/icon';
import { accentStyle, Page, Panel } from '../ui/page';
import { Picture } from '../ui/picture';
import { GoalList, RankBar } from './rewards';
import { lockedBelow } from './setting-fields';

const PICTURE_SIZE = { width: 96, height: 40 };

function drawTrail(painter: Painter): void {
  const trail = new Trail(1);
  for (let step = 0; step <= 10; step++) trail.follow(-44 + step * 7.5, 12 - step * 1.6, 0.11);
  trail.draw(painter, 'coral', 7, 0.7);
  painter.fillWith('ink');
  painter.disc(31, -4, 7);
}

function drawPaddle(painter: Painter): void {
  painter.fillWith('coral');
  painter.pill(0, 0, 84, 14);
  drawPaddlePattern(painter, 84);
}

function lookChoice<Id extends string>(
  value: Id,
  name: string,
  look: Partial<Looks>,
  lock: string | undefined,
): Choice<Id> {
  function draw(painter: Painter): void {
    painter.looks = { ...PLAIN_LOOKS, ...look };
    (look.trail ? drawTrail : drawPaddle)(painter);
  }
  const label = (
    <>
      <Picture size={PICTURE_SIZE} draw={draw} />
      <b>{name}</b>
    </>
  );
  return { value, label, lock };
}

function LookPickers({ rank }: { rank: number }): VNode {
  return (
    <section class="panel">
      <Choices
        label={t('look.trail.label')}
        class="tiles looks"
        choices={idsOf(TRAIL_LOOKS).map((id) =>
          lookChoice(
            id,
            t(`look.trail.${id}`),
            { trail: TRAIL_LOOKS[id] },
            lockedBelow(TRAIL_LOOKS[id], rank),
          ),
        )}
        value={setting('trail')}
        onPick={(id) => saveSetting('trail', id)}
      />
      <Choices
        label={t('look.paddle.label')}
        class="tiles looks"
        choices={idsOf(PADDLE_LOOKS).map((id) =>
          lookChoice(
            id,
            t(`look.paddle.${id}`),
            { paddle: PADDLE_LOOKS[id] },
            lockedBelow(PADDLE_LOOKS[id], rank),
          ),
        )}
        value={setting('paddle')}
        onPick={(id) => saveSetting('paddle', id)}
      />
    </section>
  );
}

function Unlocks({ rank }: { rank: number }): VNode {
  const ranks = Array.from({ length: TOP_RANK - 1 }, (_, index) => index + 2);
  return (
    <Panel title={t('rank.unlocks')}>
      <ol class="unlocks">
        {ranks.map((each) => (
          <li
            key={each}
            data-open={each <= rank || undefined}
            aria-current={each === rank + 1 ? 'step' : undefined}
          >
            <b>{formatNumber(each)}</b>
            <p>
              {unlocksBetween(each - 1, each).map(({ name, gameId }) => (
                <span style={accentStyle(LISTINGS.find(({ id }) => id === gameId)?.accent)}>
                  {name()}
                </span>
              ))}
            </p>
            <Icon of={each <= rank ? Check : Lock} />
            <span class="unseen">{t(each <= rank ? 'rank.open' : 'rank.locked')}</span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function RankPage({ games }: { games: ReadonlyMap<string, Game> }): VNode {
  useStore();
  const standing = currentStanding();
  const { goal, achievement, star, medals } = POINTS;
  return (
    <Page title={t('rank.title')} back={HOME} accent="gold">
      <div class="columns">
        <div>
          <section class="panel">
            <RankBar standing={standing} />
            {standing.toPoints && (
              <p>{t('rank.toGo', { points: standing.toPoints - standing.points })}</p>
            )}
            <small>
              {t('rank.howTo', {
                goal,
                achievement,
                star,
                least: medals[1] ?? 0,
                most: medals[3] ?? 0,
              })}
            </small>
          </section>
          {[...games.values()].map(({ listing, career }) => {
            const runs = store.runsOf(listing.id);
            const goals = openGoals(career, runs);
            return (
              <a
                key={listing.id}
                class="game-goals"
                href={hashOf([listing.id])}
                style={accentStyle(listing.accent)}
              >
                <Panel
                  title={listing.name}
                  note={t(goals.length > 0 ? 'goals.title' : 'goals.allReached')}
                >
                  <GoalList goals={goals} runs={runs} />
                </Panel>
              </a>
            );
          })}
        </div>
        <div>
          <LookPickers rank={standing.rank} />
          <Unlocks rank={standing.rank} />
        </div>
      </div>
    </Page>
  );
}
