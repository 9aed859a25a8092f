import { Pencil, Plus, Trash } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../i18n';
import { randomId, type LevelRecord } from '../../storage/records';
import { hashOf } from '../navigation/address';
import { inlineLevelTitle, portableName } from '../profile/level-name';
import { useStore } from '../profile/store';
import { Confirm } from '../ui/dialog';
import { Icon } from '../ui/icon';
import { Name } from '../ui/name';
import { Empty, Page } from '../ui/page';
import { useLifetime } from '../ui/use-lifetime';
import { whenNear } from '../ui/when-near';
import { LevelPicture } from './level-picture';
import { editorHash, levelsOf, nameOf, type EditableGame } from './own-levels';
import { deleteLevel } from './use-draft';

/** The list grows by this many as its end comes into view, so a long one opens as fast as a short one. */
const BATCH_LENGTH = 8;

export function LevelList({ editable }: { editable: EditableGame }): VNode {
  useStore();
  const { listing, kit } = editable;
  const [levelToDelete, askToDelete] = useState<LevelRecord>();
  const [shownCount, setShownCount] = useState(BATCH_LENGTH);
  const list = useRef<HTMLUListElement>(null);
  const levels = levelsOf(editable);
  useLifetime(
    (signal) => {
      const last = list.current?.children[shownCount - 1];
      if (last) whenNear(last, () => setShownCount(shownCount + BATCH_LENGTH), signal);
    },
    // Another tab's edit can put a different level at the end.
    [shownCount, levels[shownCount - 1]?.id],
  );
  return (
    <Page title={t('editor.title')} back={hashOf([listing.id])} accent={listing.accent}>
      {levels.length === 0 && <Empty icon={Pencil} words={t('editor.none')} />}
      <ul ref={list} class="own-levels">
        {levels.slice(0, shownCount).map((level) => (
          <li key={level.id} class="panel">
            <a
              href={editorHash(editable, level.id)}
              aria-label={t('editor.edit', { name: nameOf(level) })}
            >
              <LevelPicture kit={kit} layout={level} />
            </a>
            <div class="field">
              <Name>{nameOf(level)}</Name>
              <button
                class="button square bare"
                aria-label={t('editor.delete', { name: nameOf(level) })}
                onClick={() => askToDelete(level)}
              >
                <Icon of={Trash} />
              </button>
            </div>
          </li>
        ))}
      </ul>
      <div class="actions dock">
        <a class="button primary" href={editorHash(editable, randomId())}>
          <Icon of={Plus} /> {t('editor.create')}
        </a>
      </div>
      {levelToDelete && (
        <Confirm
          title={t('editor.deleteTitle', { name: inlineLevelTitle(portableName(levelToDelete)) })}
          detail={t('editor.deleteDetail')}
          action={t('editor.confirmDelete')}
          onDismiss={() => askToDelete(undefined)}
          onConfirm={() => {
            deleteLevel(levelToDelete);
            askToDelete(undefined);
          }}
        />
      )}
    </Page>
  );
}
