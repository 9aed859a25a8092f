import { vi } from 'vitest';

/** Installs a Web Audio that records its contexts, its buffers and the sources that start. */
export function installWebAudio() {
  const made = { contexts: [], buffers: [], starts: [] };

  class Node {
    gain = { value: 1 };
    playbackRate = { value: 1 };
    connect() {}
    start() {
      made.starts.push(this);
    }
  }

  class Buffer {
    constructor() {
      made.buffers.push(this);
    }
    copyToChannel() {}
  }

  class Context {
    state = 'suspended';
    currentTime = 0;
    constructor() {
      made.contexts.push(this);
    }
    createBufferSource() {
      return new Node();
    }
    async become(state) {
      // A real context changes state some time after it is asked to.
      await new Promise((resolve) => setTimeout(resolve, 20));
      this.state = state;
      this.onstatechange?.();
    }
    resume() {
      return this.become('running');
    }
    suspend() {
      return this.become('suspended');
    }
    close() {
      return this.become('closed');
    }
  }

  vi.stubGlobal('AudioContext', Context);
  vi.stubGlobal('AudioBuffer', Buffer);
  for (const name of ['GainNode', 'StereoPannerNode', 'WaveShaperNode']) vi.stubGlobal(name, Node);
  return made;
}
