import type { VNode } from 'preact';
import type { Game } from '../../games/game';
import { hashOf } from '../routes';
import { TEXT } from '../text';
import { Page, Panel } from '../ui/page';
import { Picture } from '../ui/picture';

const PICTURE_SIZE = { width: 64, height: 64 };

export function GuidePage({ game }: { game: Game }): VNode {
  return (
    <Page title={TEXT.guide.of(game.name)} back={hashOf([game.id])} accent={game.accent}>
      <ol class="panel steps">
        {game.guide.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {game.guide.sections.map(({ title, entries }) => (
        <Panel key={title} title={title}>
          <ul class="entries">
            {entries.map((entry) => (
              <li key={entry.name}>
                <Picture size={PICTURE_SIZE} draw={(painter) => entry.draw(painter)} />
                <p>
                  <b>{entry.name}</b>
                  <small>{entry.description}</small>
                </p>
              </li>
            ))}
          </ul>
        </Panel>
      ))}
    </Page>
  );
}
