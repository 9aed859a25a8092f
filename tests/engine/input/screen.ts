import { Pointers } from '../../../src/engine/input/pointers';

const EVENT_MS = 16;

/** A touch screen with a stepped clock, and a `Pointers` that listens to it. */
export function createScreen(...zones) {
  const surface = Object.assign(new EventTarget(), { setPointerCapture() {} });
  surface.ownerDocument = surface;
  const pointers = new Pointers({ x: 0, y: 0 });
  pointers.setZones(zones);
  pointers.listen(surface, new AbortController().signal);
  const positions = new Map();
  let nowMs = 0;

  function send(type, pointerId, clientX, clientY = 0, extra = {}) {
    positions.set(pointerId, [clientX, clientY]);
    const event = Object.assign(
      new Event(type),
      { pointerId, clientX, clientY, buttons: 1 },
      extra,
    );
    surface.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: nowMs }));
  }

  function wait(milliseconds) {
    nowMs += milliseconds;
  }

  function nudge(id, byX, byY = 0) {
    const [x, y] = positions.get(id);
    send('pointermove', id, x + byX, y + byY);
  }

  /** Moves each finger, by its id, by its own number of pixels in every event. */
  function drag(pixelsById, events) {
    for (let event = 0; event < events; event++) {
      wait(EVENT_MS);
      for (const [id, pixels] of Object.entries(pixelsById)) nudge(id, pixels);
    }
  }

  return {
    surface,
    pointers,
    send,
    wait,
    nudge,
    drag,
    land: (id, x, y = 0) => send('pointerdown', id, x, y),
    lift: (id) => send('pointerup', id, ...positions.get(id)),
    hover: (x) => send('pointermove', 'mouse', x, 0, { buttons: 0, pointerType: 'mouse' }),
  };
}
