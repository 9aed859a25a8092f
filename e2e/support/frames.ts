/**
 * Runs in the page before the app: animation frames come only when a test asks for them, at any
 * refresh rate and as fast as the machine allows. Dates stay real.
 */
export function installSteppedFrames() {
  const waiting = new Map<number, FrameRequestCallback>();
  const realFrame = requestAnimationFrame.bind(window);
  let nextId = 1;
  // Not the real time: its rounding would decide which frame a tick falls in, and a run magnifies that.
  let nowMs = 0;

  performance.now = () => nowMs;
  window.requestAnimationFrame = (callback) => {
    waiting.set(nextId, callback);
    return nextId++;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);

  // Rasterising is most of a frame's cost, and only the last frame of a stretch is ever seen.
  let isUnseen = false;
  const context = CanvasRenderingContext2D.prototype;
  for (const name of ['fill', 'stroke', 'fillRect', 'fillText', 'drawImage', 'clearRect']) {
    const paint = context[name];
    context[name] = function (...parameters) {
      // Sprites and scenery are painted once, and seen later.
      const isKept = !this.canvas.isConnected || this.canvas.className === 'scenery';
      if (!isUnseen || isKept) paint.apply(this, parameters);
    };
  }

  function runFrame(hertz: number) {
    nowMs += 1000 / hertz;
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(nowMs);
    return due.length;
  }

  /** Resolves with the number of frames that the app had asked for. */
  window.stepFrames = async (frames: number, hertz: number) => {
    // The browser hands pointer moves over at its own next frame.
    await new Promise(realFrame);
    let asked = 0;
    for (let frame = 1; frame <= frames; frame++) {
      isUnseen = frame < frames;
      asked += runFrame(hertz);
      await Promise.resolve();
    }
    if (waiting.size === 0 && asked > 0 && frames > 1) dispatchEvent(new Event('restyle'));
    return asked;
  };
}
