import type { VNode } from 'preact';
import { t } from '../../i18n';
import { headToHeads, type HeadToHead } from '../profile/head-to-head';
import { store } from '../profile/store';
import { Name } from '../ui/name';
import { Panel } from '../ui/page';

export function describeTally({ won, drawn, lost }: HeadToHead): string {
  return t('challenge.tally', { won, drawn, lost });
}

/** Over all games. It is left out until a friend's challenge has been played. */
export function HeadToHeadPanel(): VNode | null {
  const friends = headToHeads(store.all('run'));
  if (friends.length === 0) return null;
  return (
    <Panel title={t('challenge.headToHead')} note={t('challenge.allGames')}>
      <ul class="score-list">
        {friends.map((friend) => (
          <li key={friend.name}>
            <Name>{friend.name}</Name>
            <b>{describeTally(friend)}</b>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
