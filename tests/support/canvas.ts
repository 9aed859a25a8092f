import { vi } from 'vitest';
import { Camera } from '../../src/engine/render/camera';
import { Effects } from '../../src/engine/render/effects';
import { Painter } from '../../src/engine/render/painter';
import { mapColors } from '../../src/engine/render/palette';

function refuseNonFinite(name, value) {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${name} got ${value}`);
}

/** Stands in for a context, a path or a gradient, and refuses a number that is not finite. */
function standIn(members = {}) {
  return new Proxy(members, {
    get: (_, name) =>
      (members[name] ??= (...values) => {
        for (const value of values) refuseNonFinite(name, value);
        return String(name).startsWith('create') ? standIn() : undefined;
      }),
    set(_, name, value) {
      refuseNonFinite(name, value);
      members[name] = value;
      return true;
    },
  });
}

/** A real painter on a canvas that is not there. Its letters are all half as wide as they are high. */
export function fakePainter() {
  const texts: string[] = [];
  vi.stubGlobal('Path2D', function Path2D() {
    return standIn();
  });
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => standIn() }) });
  const context = standIn({
    measureText: (text) => ({ width: text.length * 16 }),
    fillText: (text) => texts.push(text),
  });
  const painter = new Painter(
    context,
    new Camera(),
    mapColors(() => '#123456'),
  );
  return { painter, texts };
}

/** All that a view needs. `texts` is what it has drawn, and `feedback` spies on the rest. */
export function fakeViewContext() {
  const { painter, texts } = fakePainter();
  const feedback = {
    play: vi.fn(),
    playAt: vi.fn(),
    vibrate: vi.fn(),
    banner: vi.fn(),
    cue: vi.fn(),
    announce: vi.fn(),
  };
  return { painter, effects: new Effects(painter), feedback, texts };
}
