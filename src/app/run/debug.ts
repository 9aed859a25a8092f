import type { Stage } from '../../engine/render/stage';
import type { Phase } from './phases';
import type { Plan } from './plan';
import type { Scene } from './scene';

export const isDebugging = new URLSearchParams(location.search).has('debug');

interface Inspected {
  plan: Plan;
  phase: Phase;
  driver: { scene: Scene; stage: Stage };
}

let inspected: Inspected | undefined;

function inspect(): object | null {
  if (!inspected) return null;
  const { plan, phase } = inspected;
  const { scene, stage } = inspected.driver;
  const { state } = scene;
  const { bounds } = stage;
  const { camera } = stage.painter;
  return {
    game: plan.game.id,
    mode: plan.mode.id,
    phase: phase === 'counting' || phase === 'failed' ? 'paused' : phase,
    tick: state.tick,
    score: state.score,
    field: { ...camera.frame, x: bounds.x + camera.frame.x, y: bounds.y + camera.frame.y },
    players: plan.game.rules.players(state).map(({ x, y }) => ({
      x: bounds.x + camera.screenX(x, y),
      y: bounds.y + camera.screenY(x, y),
    })),
    state: structuredClone(state),
  };
}

export function exposeInspector(): void {
  Object.defineProperty(window, 'arcade', { value: Object.freeze({ inspect }) });
}

export function inspectUntil(run: Inspected, signal: AbortSignal): void {
  inspected = run;
  signal.addEventListener('abort', () => inspected === run && (inspected = undefined));
}

export function drawDebug(
  { painter }: Stage,
  scene: Scene,
  scriptMs: number,
  frameMs: number,
): void {
  const { context, camera } = painter;
  painter.world();
  painter.strokeWith('gold', 1 / camera.scale, 0.7);
  context.beginPath();
  scene.view.traceHitboxes(scene.state, context);
  context.stroke();
  const x = camera.screen.width / 2;
  const y = camera.screen.height - 12;
  const times = `script ${scriptMs.toFixed(1)} ms · frame ${frameMs.toFixed(1)} ms`;
  painter.fillWith('gold');
  painter.text(times, camera.worldX(x, y), camera.worldY(x, y), 11 / camera.scale);
}
