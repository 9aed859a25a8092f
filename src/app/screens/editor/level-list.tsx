import { Pencil, Plus, Trash } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LevelRecord } from '../../../storage/records';
import { blankLevel, editorHash, levelsOf } from '../../own-levels';
import { hashOf, type Workshop } from '../../routes';
import { store, useStore } from '../../store';
import { TEXT } from '../../text';
import { Confirm } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { Empty, Page } from '../../ui/page';
import { LevelPicture } from './level-picture';

const WORDS = TEXT.editor;

export function LevelList({ workshop }: { workshop: Workshop }): VNode {
  useStore();
  const { game, option } = workshop;
  const [doomed, setDoomed] = useState<LevelRecord>();
  const levels = levelsOf(workshop);
  return (
    <Page title={WORDS.title} back={hashOf([game.id])} accent={game.accent}>
      {levels.length === 0 && <Empty icon={Pencil} words={WORDS.none} />}
      <ul class="own-levels">
        {levels.map((level) => (
          <li key={level.id} class="panel">
            <a href={editorHash(workshop, level)} aria-label={WORDS.edit(level.name)}>
              <LevelPicture kit={option.kit} cells={level.cells} />
            </a>
            <div class="field">
              <bdi>{level.name}</bdi>
              <button
                class="button square bare"
                aria-label={WORDS.delete(level.name)}
                onClick={() => setDoomed(level)}
              >
                <Icon of={Trash} />
              </button>
            </div>
          </li>
        ))}
      </ul>
      <div class="actions dock">
        <a class="button primary" href={editorHash(workshop, blankLevel(workshop))}>
          <Icon of={Plus} /> {WORDS.create}
        </a>
      </div>
      {doomed && (
        <Confirm
          title={`${WORDS.delete(doomed.name)}?`}
          detail={WORDS.deleteDetail}
          action={WORDS.confirmDelete}
          onDismiss={() => setDoomed(undefined)}
          onConfirm={() => {
            store.remove(doomed);
            setDoomed(undefined);
          }}
        />
      )}
    </Page>
  );
}
