import { vi } from 'vitest';
import { Camera } from '../../src/engine/render/camera';
import { Painter } from '../../src/engine/render/painter';
import { mapColors } from '../../src/engine/render/palette';

/** Stands in for a context, a path or a gradient: counts calls, and refuses a number that is not finite. */
function recorder(tally: { calls: number }) {
  const check = (name, value) => {
    if (typeof value === 'number' && !Number.isFinite(value))
      throw new Error(`${name} got ${value}`);
  };
  return new Proxy(
    {},
    {
      get: (members, name) =>
        (members[name] ??= (...values) => {
          tally.calls++;
          for (const value of values) check(name, value);
          return String(name).startsWith('create') ? recorder(tally) : undefined;
        }),
      set(members, name, value) {
        check(name, value);
        members[name] = value;
        return true;
      },
    },
  );
}

/** A real painter on a canvas that is not there. */
export function fakePainter() {
  const tally = { calls: 0 };
  vi.stubGlobal('Path2D', function Path2D() {
    return recorder(tally);
  });
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => recorder(tally) }) });
  const painter = new Painter(
    recorder(tally),
    new Camera(),
    mapColors(() => '#123456'),
  );
  return { painter, tally };
}
