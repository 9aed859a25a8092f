import type { VNode } from 'preact';
import type { Game } from '../../games/game';
import { canBuzz } from '../run/feedback';
import { saveSetting, SENSITIVITY_RANGE, setting } from '../settings';
import { store, useStore } from '../store';
import { TEXT } from '../text';
import { Choices, NameInput, PreferenceFields, Slider, Switch } from '../ui/fields';
import { InstallOffer, UpdateOffer } from '../ui/offers';
import { Page, Panel } from '../ui/page';
import { BackupPanel } from './backup-panel';

declare const APP_VERSION: string;

const WORDS = TEXT.settings;
const THEMES = (['system', 'dark', 'light'] as const).map((value) => ({
  value,
  label: WORDS.themes[value],
}));

export function SettingsPage({ games }: { games: readonly Game[] }): VNode {
  useStore();
  const setAsideCount = store.all('damaged').length;
  return (
    <Page title={WORDS.title} back="#/">
      <UpdateOffer />
      <InstallOffer />
      <div class="columns">
        <div>
          <Panel title={WORDS.look}>
            <Choices
              label={WORDS.theme}
              isPlain
              choices={THEMES}
              value={setting('theme')}
              onPick={(theme) => saveSetting('theme', theme)}
            />
            <Switch id="reducedMotion" />
            <Switch id="batterySaver" />
          </Panel>
          <Panel title={WORDS.sound}>
            <Slider id="effectsVolume" />
            <Slider id="musicVolume" />
            {canBuzz && <Switch id="haptics" />}
          </Panel>
          <Panel title={WORDS.play}>
            <Switch id="leftHanded" />
            <Switch id="slowSpeed" />
            <Slider id="dragSensitivity" range={SENSITIVITY_RANGE} />
            <NameInput
              label={WORDS.name}
              value={setting('name')}
              onName={(name) => saveSetting('name', name)}
            />
          </Panel>
        </div>
        <div>
          {games
            .filter((game) => game.preferences.length > 0)
            .map((game) => (
              <Panel key={game.id} title={game.name}>
                <PreferenceFields game={game} />
              </Panel>
            ))}
          <BackupPanel />
          <Panel title={WORDS.about} note={WORDS.version(APP_VERSION)}>
            <small>{WORDS.privacy}</small>
            <small>{WORDS.credits}</small>
            {setAsideCount > 0 && <small>{TEXT.storage.damaged(setAsideCount)}</small>}
          </Panel>
        </div>
      </div>
    </Page>
  );
}
