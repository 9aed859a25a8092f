import type { BaseState } from '../../contract/rules';
import type { View } from '../../contract/view';
import type { Painter } from '../../engine/render/painter';
import type { Stage } from '../../engine/render/stage';
import type { Run } from '../../runtime/run';
import type { Plan } from './plan';

export const isDebugging = new URLSearchParams(location.search).has('debug');

type Inspected = Pick<Run, 'phase' | 'state'>;

/** The last is on show: a replay lies over its run. */
const inspectors: (() => object)[] = [];

function describe(
  { game, mode }: Plan,
  { phase, state }: Inspected,
  { bounds, painter }: Stage,
): object {
  const { camera } = painter;
  const { extent } = camera;
  return {
    game: game.listing.id,
    mode: mode.id,
    phase: phase === 'counting' || phase === 'failed' ? 'paused' : phase,
    tick: state.tick,
    score: state.score,
    world: game.presentation.worlds.of(state).id,
    field: { ...extent, x: bounds.x + extent.x, y: bounds.y + extent.y },
    scroll: { x: camera.origin.x * camera.scale, y: camera.origin.y * camera.scale },
    players: game.rules.players(state).map(({ x, y }) => ({
      x: bounds.x + camera.screenX(x, y),
      y: bounds.y + camera.screenY(x, y),
    })),
    state: structuredClone(state),
  };
}

export function exposeInspector(): void {
  const inspect = (): object | null => inspectors.at(-1)?.() ?? null;
  Object.defineProperty(window, 'arcade', { value: Object.freeze({ inspect }) });
}

export function inspectUntil(plan: Plan, run: Inspected, stage: Stage, signal: AbortSignal): void {
  const own = (): object => describe(plan, run, stage);
  inspectors.push(own);
  signal.addEventListener('abort', () => inspectors.splice(inspectors.indexOf(own), 1));
}

export function drawDebug(
  painter: Painter,
  view: View<BaseState, unknown, unknown>,
  state: BaseState,
  scriptMs: number,
  frameMs: number,
): void {
  const { context, camera } = painter;
  painter.world();
  painter.strokeWith('gold', 1 / camera.scale, 0.7);
  context.beginPath();
  view.traceHitboxes(state, context);
  context.stroke();
  const x = camera.screen.width / 2;
  const y = camera.screen.height - 12;
  const times = `${scriptMs.toFixed(1)} / ${frameMs.toFixed(1)}`;
  painter.fillWith('gold');
  painter.text(times, camera.worldX(x, y), camera.worldY(x, y), 11 / camera.scale);
}
