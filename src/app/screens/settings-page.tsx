import type { VNode } from 'preact';
import { LISTINGS } from '../../games';
import { t } from '../../i18n';
import { HOME } from '../navigation/address';
import { speaker } from '../platform/sound';
import { canVibrate } from '../platform/vibration';
import { saveSetting, SENSITIVITY_RANGE, setting } from '../profile/settings';
import { store, useStore } from '../profile/store';
import { Choices, NameField } from '../ui/fields';
import { Page, Panel } from '../ui/page';
import { BackupPanel } from './backup-panel';
import { InstallPrompt, UpdatePrompt } from './app-prompts';
import { LanguageField } from './language-field';
import { OpenLinkButton } from './open-link';
import { PreferenceFields, Slider, Switch, VolumeSliders } from './setting-fields';

declare const APP_VERSION: string;

const THEMES = ['system', 'dark', 'light'] as const;

export function SettingsPage(): VNode {
  useStore();
  const setAsideCount = store.all('damaged').length;
  return (
    <Page title={t('settings.title')} back={HOME}>
      <UpdatePrompt />
      <InstallPrompt />
      <div class="columns">
        <div>
          <Panel title={t('language.title')}>
            <LanguageField />
          </Panel>
          <Panel title={t('settings.look')}>
            <Choices
              label={t('setting.theme.name')}
              isLabelHidden
              choices={THEMES.map((value) => ({ value, label: t(`setting.theme.${value}`) }))}
              value={setting('theme')}
              onPick={(theme) => saveSetting('theme', theme)}
            />
            <Switch id="reducedMotion" />
            <Switch id="batterySaver" />
          </Panel>
          {(speaker.isSupported || canVibrate) && (
            <Panel title={t('settings.sound')}>
              <VolumeSliders />
              {canVibrate && <Switch id="haptics" />}
            </Panel>
          )}
          <Panel title={t('settings.play')}>
            <Switch id="leftHanded" />
            <Switch id="slowSpeed" />
            <Slider id="dragSensitivity" range={SENSITIVITY_RANGE} />
            <NameField
              label={t('setting.name.name')}
              value={setting('name')}
              onName={(name) => saveSetting('name', name)}
            />
            <OpenLinkButton />
          </Panel>
        </div>
        <div>
          {LISTINGS.filter(({ preferences }) => preferences.length > 0).map((listing) => (
            <Panel key={listing.id} title={listing.name}>
              <PreferenceFields listing={listing} />
            </Panel>
          ))}
          <BackupPanel />
          <Panel title={t('settings.about')} note={t('settings.version', { version: APP_VERSION })}>
            <small>{t('settings.privacy')}</small>
            <small>
              {t('settings.credits', { typeface: 'Oxanium (SIL OFL)', icons: 'Lucide (ISC)' })}
            </small>
            {setAsideCount > 0 && <small>{t('storage.damaged', { count: setAsideCount })}</small>}
          </Panel>
        </div>
      </div>
    </Page>
  );
}
