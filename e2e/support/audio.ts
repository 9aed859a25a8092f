/**
 * Runs in the page before the app: its audio context becomes an offline one on the stepped frames'
 * clock, so that `renderAudio` gives the very samples that a player would have heard.
 */
export function installOfflineAudio(seconds: number) {
  window.AudioContext = class extends OfflineAudioContext {
    startMs = performance.now();
    reported = 'suspended';

    constructor() {
      super(2, seconds * 24_000, 24_000);
      window.renderAudio = async () => {
        const buffer = await this.startRendering();
        const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
        return {
          peak: left.reduce(
            (most, sample, index) => Math.max(most, Math.abs(sample), Math.abs(right[index])),
            0,
          ),
          rms: Math.sqrt(left.reduce((sum, sample) => sum + sample ** 2, 0) / left.length),
          isStereo: left.some((sample, index) => Math.abs(sample - right[index]) > 0.01),
        };
      };
    }
    get state() {
      return this.reported;
    }
    get currentTime() {
      return (performance.now() - this.startMs) / 1000;
    }
    async resume() {
      this.reported = 'running';
    }
    async suspend() {
      this.reported = 'suspended';
    }
  };
}

/**
 * Runs in the page before the app: audio as iOS allows it. A context starts only inside a tap, which
 * a drag is not, and one that was interrupted never runs again.
 */
export function installIosAudio() {
  const activation = { isActive: false, hasBeenActive: false };
  let hasMoved = false;
  Object.defineProperty(navigator, 'userActivation', { value: activation });
  const listen = (type: string, listener: () => void) => addEventListener(type, listener, true);
  listen('pointerdown', () => (hasMoved = activation.isActive = false));
  listen('pointermove', () => (hasMoved = true));
  listen('pointerup', () => {
    activation.isActive = !hasMoved;
    activation.hasBeenActive ||= !hasMoved;
  });

  window.audioContexts = [];
  window.AudioContext = class extends OfflineAudioContext {
    reported = 'suspended';

    constructor() {
      super(2, 1, 24_000);
      window.audioContexts.push(this);
    }
    get state() {
      return this.reported;
    }
    get currentTime() {
      return performance.now() / 1000;
    }
    report(state: string) {
      this.reported = state;
      this.dispatchEvent(new Event('statechange'));
    }
    async resume() {
      const isAllowed = activation.isActive && this.state === 'suspended';
      if (isAllowed) this.report('running');
      else if (this.state !== 'running') await new Promise(() => {});
    }
    async suspend() {
      if (this.state === 'running') this.report('suspended');
    }
    async close() {
      this.report('closed');
    }
  };
}
