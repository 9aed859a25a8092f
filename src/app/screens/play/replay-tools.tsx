import { Clapperboard, Image, Play } from 'lucide';
import { createPortal, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { ticksIn } from '../../../runtime/replay';
import { download, shareFile } from '../../platform/share';
import { ClipRecorder, clipType } from '../../play/clip';
import { takeResultPicture } from '../../play/result-picture';
import type { RunHost } from '../../play/run-host';
import { Icon } from '../../ui/icon';
import { toast } from '../../ui/toast';
import { useLifetime } from '../../ui/use-lifetime';
import { ClipSheet } from './clip-sheet';
import { ReplayView } from './replay-view';

/** As `pocket-arcade-pong-8420.mp4`. */
function asFile({ plan, run }: RunHost, blob: Blob): File {
  const { type } = blob;
  const name = `pocket-arcade-${plan.record.game}-${run.state.score}.${type.split('/')[1]}`;
  return new File([blob], name, { type });
}

async function sharePicture(host: RunHost): Promise<void> {
  const picture = await takeResultPicture(host);
  if (picture) await shareFile(asFile(host, picture));
  else toast(t('picture.failed'));
}

/** A result's replay, clip and picture. */
export function ReplayTools({ host }: { host: RunHost }): VNode {
  const [scenes] = useState(() => host.run.recorder.scenes());
  // Set while a replay is on show, with its recorder if it is being saved as a clip.
  const [showing, setShowing] = useState<{ clip?: ClipRecorder }>();
  const [clipToShare, setClipToShare] = useState<File>();
  const clip = showing?.clip;
  useLifetime((signal) => signal.addEventListener('abort', () => clip?.close()), [clip]);

  function watch(): void {
    host.stopLingering();
    setShowing({});
  }
  function record(): void {
    host.stopLingering();
    try {
      setShowing({ clip: new ClipRecorder(host.plan, host.display.screen) });
    } catch {
      toast(t('clip.failed'));
    }
  }
  async function deliverClip(): Promise<void> {
    if (!clip) return;
    const video = await clip.finish();
    if (!video) return toast(t('clip.failed'));
    const file = asFile(host, video);
    if (navigator.canShare?.({ files: [file] })) return setClipToShare(file);
    download(file);
    toast(t('clip.saved'));
  }

  return (
    <div class="replay-tools">
      <button class="button bare" onClick={watch}>
        <Icon of={Play} /> {t('replay.watch')}
      </button>
      {ticksIn(scenes) > 0 && clipType() && (
        <button class="button bare" onClick={record}>
          <Icon of={Clapperboard} /> {t('clip.save')}
        </button>
      )}
      <button class="button bare" onClick={() => sharePicture(host)}>
        <Icon of={Image} /> {t('picture.share')}
      </button>
      {createPortal(
        <>
          {showing && (
            <ReplayView
              plan={host.plan}
              scenes={scenes}
              clip={clip}
              onEnd={deliverClip}
              onClose={() => setShowing(undefined)}
            />
          )}
          {clipToShare && !showing && (
            <ClipSheet file={clipToShare} onClose={() => setClipToShare(undefined)} />
          )}
        </>,
        document.body,
      )}
    </div>
  );
}
