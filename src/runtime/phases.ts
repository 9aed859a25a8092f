/** `counting` is the count-in after a pause; `failed` follows an error in the game. */
export type Phase = 'ready' | 'playing' | 'paused' | 'counting' | 'over' | 'failed';

/** The player sends `pause`. `interrupt` comes from the device, as when the page is hidden. */
export type RunEvent =
  | 'start'
  | 'pause'
  | 'interrupt'
  | 'resume'
  | 'backToReady'
  | 'finish'
  | 'fail';

const TRANSITIONS: Record<Phase, Partial<Record<RunEvent, Phase>>> = {
  ready: { start: 'playing', pause: 'paused', fail: 'failed' },
  playing: { pause: 'paused', interrupt: 'paused', finish: 'over', fail: 'failed' },
  paused: { resume: 'counting', backToReady: 'ready', finish: 'over', fail: 'failed' },
  counting: { start: 'playing', pause: 'paused', interrupt: 'paused', fail: 'failed' },
  over: { fail: 'failed' },
  failed: {},
};

/** What does not apply changes nothing, so a doubled event or a late one is harmless. */
export function nextPhase(phase: Phase, event: RunEvent): Phase {
  return TRANSITIONS[phase][event] ?? phase;
}

export function isLive(phase: Phase): boolean {
  return phase === 'playing' || phase === 'counting';
}
