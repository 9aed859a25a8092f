import { House, Unplug } from 'lucide';
import type { VNode } from 'preact';
import { TEXT } from '../text';
import { Icon } from '../ui/icon';
import { Page } from '../ui/page';

/** Says what went wrong, and shows the way home. */
export function DeadEnd({ title, detail }: { title: string; detail: string }): VNode {
  return (
    <Page title={title} class="dead-end">
      <Icon of={Unplug} />
      <p>{detail}</p>
      <a class="button primary" href="#/" data-back>
        <Icon of={House} /> {TEXT.home}
      </a>
    </Page>
  );
}
