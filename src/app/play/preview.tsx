import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Game } from '../../contract/game';
import { FrameLoop } from '../../engine/loop';
import { Stage } from '../../engine/render/stage';
import { Simulation } from '../../runtime/simulation';
import { isMotionReduced } from '../platform/appearance';
import { useLifetime } from '../ui/use-lifetime';
import { NO_FEEDBACK } from './feedback';
import { Renderer } from './renderer';
import { Scenery } from './scenery';

/** Motion that lasts five seconds needs a way to stop it, and drains the battery. */
const MOVING_MS = 4000;
const SLOWING_MS = 1500;

function showGame(game: Game, root: HTMLElement, signal: AbortSignal): void {
  const stage = new Stage(root.querySelector('canvas:not(.scenery)') as HTMLCanvasElement);
  const scenery = new Scenery(root.querySelector('.scenery') as HTMLCanvasElement, stage);
  const { camera } = stage.painter;
  const { state, part } = game.presentation.createShowcase(stage.bounds);
  camera.showPart(stage.bounds, state.field, part);
  const renderer = new Renderer(game, state, stage, NO_FEEDBACK);
  const simulation = new Simulation(game.rules, state, game.createBot(1), (event) =>
    renderer.react(event),
  );
  const restMs = performance.now() + MOVING_MS;
  const loop = new FrameLoop((seconds) => {
    const speed = Math.min(1, (restMs - performance.now()) / SLOWING_MS);
    if (speed <= 0) return false;
    renderer.advance(simulation.advance(seconds * speed), seconds, simulation.alpha);
    renderer.draw();
    return true;
  });
  loop.maxFramesPerSecond = 60;

  scenery.world = game.presentation.worlds.of(state);
  stage.watch(() => {
    camera.showPart(stage.bounds, state.field, part);
    scenery.repaint();
    renderer.draw();
  }, signal);
  if (!isMotionReduced()) loop.wake();
  signal.addEventListener('abort', () => loop.stop());
}

/** The real game, played by its bot until it comes to rest. */
export function Preview({ game }: { game: Game }): VNode {
  const root = useRef<HTMLDivElement>(null);
  useLifetime((signal) => showGame(game, root.current as HTMLElement, signal), [game]);
  return (
    <div ref={root} class="preview" aria-hidden="true">
      <canvas class="scenery" />
      <canvas />
    </div>
  );
}
