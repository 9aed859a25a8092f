import { House, Unplug } from 'lucide';
import type { VNode } from 'preact';
import { t } from '../../i18n';
import { Icon } from '../ui/icon';
import { Empty, Page } from '../ui/page';

/** Says what went wrong, and shows the way home. */
export function DeadEnd({ title, detail }: { title: string; detail: string }): VNode {
  return (
    <Page title={title}>
      <Empty icon={Unplug} words={detail}>
        <a class="button primary" href="#/" data-back>
          <Icon of={House} /> {t('home')}
        </a>
      </Empty>
    </Page>
  );
}
