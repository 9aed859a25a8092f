import { BookmarkPlus, Pencil } from 'lucide';
import type { VNode } from 'preact';
import { t } from '../../i18n';
import { leaveFor } from '../navigation/history';
import type { Plan } from '../play/plan';
import { useStore } from '../profile/store';
import { Icon } from '../ui/icon';
import { toast } from '../ui/toast';
import { editorHash, findOwnLevel, keepLevel, asEditable } from './own-levels';

/** On a home-made level: opens one's own in the editor, and keeps a friend's. Otherwise nothing. */
export function LevelButton({
  plan,
  isCompact,
}: {
  plan: Plan;
  isCompact?: boolean;
}): VNode | null {
  useStore();
  const editable = asEditable(plan.game);
  if (editable?.mode !== plan.mode || plan.request.isBot) return null;
  const ownId = plan.request.triedLevelId ?? findOwnLevel(editable, plan.record)?.id;
  const label = t(ownId ? 'editor.editLevel' : 'editor.keepLevel');

  function onClick(): void {
    if (!editable) return;
    if (ownId) return leaveFor(editorHash(editable, ownId));
    keepLevel(editable, plan.record);
    toast(t('editor.kept'));
  }
  return (
    <button class={isCompact ? 'button square' : 'button level-button'} onClick={onClick}>
      <Icon of={ownId ? Pencil : BookmarkPlus} />
      <span class={isCompact ? 'unseen' : undefined}>{label}</span>
    </button>
  );
}
