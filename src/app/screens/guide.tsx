import type { VNode } from 'preact';
import type { Game } from '../../contract/game';
import { t } from '../../i18n';
import { hashOf } from '../navigation/address';
import { Entry } from '../ui/entry';
import { Page, Panel } from '../ui/page';
import { Picture } from '../ui/picture';

const PICTURE_SIZE = { width: 64, height: 64 };

export function GuidePage({ game: { listing, presentation } }: { game: Game }): VNode {
  const { steps, keys, sections } = presentation.createGuide();
  return (
    <Page
      title={t('guide.heading', { game: listing.name })}
      back={hashOf([listing.id])}
      accent={listing.accent}
    >
      <ol class="panel steps">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {sections.map(({ title, entries }) => (
        <Panel key={title} title={title}>
          <ul class="entries">
            {entries.map(({ name, description, draw }) => (
              <Entry key={name} name={name} description={description}>
                <Picture size={PICTURE_SIZE} draw={draw} />
              </Entry>
            ))}
          </ul>
        </Panel>
      ))}
      <Panel title={t('guide.keys')}>
        {[...keys, t('guide.startKeys'), t('guide.pauseKeys'), t('guide.keyPlaces')].map((line) => (
          <p key={line}>{line}</p>
        ))}
      </Panel>
    </Page>
  );
}
