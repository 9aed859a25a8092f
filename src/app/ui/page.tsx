import { ArrowLeft, type IconNode } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Color } from '../../engine/render/colors';
import { t } from '../../i18n';
import { Icon } from './icon';

interface Props {
  title: string;
  /** Where the back arrow leads when no screen of the app came before. Home has none. */
  back?: string;
  accent?: Color;
  class?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function accentStyle(accent: Color | undefined): Record<string, string> | undefined {
  return accent && { '--accent': `var(--${accent})` };
}

export function useTitle(title: string): void {
  const whole = title === t('appName') ? title : t('pageTitle', { page: title });
  useLayoutEffect(() => {
    document.title = whole;
  }, [whole]);
}

/** The frame of every screen but play. Arriving moves the focus to its heading. */
export function Page({ title, back, accent, tools, children, class: kind = '' }: Props): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <main class={`page ${kind}`} style={accentStyle(accent)}>
      <header>
        {back && (
          <a class="button square" href={back} rel="up" aria-label={t('back')} data-back>
            <Icon of={ArrowLeft} isDirectional />
          </a>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {tools}
      </header>
      {children}
    </main>
  );
}

export function Panel({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="panel">
      <h2>
        {title} {note && <small>{note}</small>}
      </h2>
      {children}
    </section>
  );
}

/** The empty state of a list or a page. */
export function Empty({
  icon,
  words,
  children,
}: {
  icon: IconNode;
  words: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="empty">
      <Icon of={icon} />
      <p>{words}</p>
      {children}
    </div>
  );
}
