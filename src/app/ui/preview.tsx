import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { FrameLoop } from '../../engine/loop';
import { Stage } from '../../engine/render/stage';
import type { Game } from '../../games/game';
import type { Feedback } from '../../games/game-surface';
import { isCalm } from '../platform/appearance';
import { placeField } from '../run/backdrop';
import { Scene } from '../run/scene';
import { useLifetime } from './use-lifetime';

/** Motion that lasts five seconds needs a way to stop it, and drains the battery. */
const MOVING_MS = 4000;
const SLOWING_MS = 1500;

const ignore = (): void => {};
const SILENCE: Feedback = { play: ignore, buzz: ignore, banner: ignore, announce: ignore };

function showGame(game: Game, root: HTMLElement, signal: AbortSignal): void {
  const stage = new Stage(root.querySelector('canvas') as HTMLCanvasElement);
  const { camera } = stage.painter;
  const { state, part } = game.createShowcase(stage.bounds);
  camera.showPart(stage.bounds, state.field, part);
  const scene = new Scene(game, state, stage, SILENCE);
  const bot = { read: game.createBot(1) };
  const restMs = performance.now() + MOVING_MS;
  const loop = new FrameLoop((seconds) => {
    const pace = Math.min(1, (restMs - performance.now()) / SLOWING_MS);
    if (pace <= 0) return false;
    scene.advance(seconds * pace, bot);
    scene.draw();
    return true;
  });
  loop.maxFramesPerSecond = 60;

  stage.watch(() => {
    camera.showPart(stage.bounds, state.field, part);
    placeField(root, camera);
    scene.draw();
  }, signal);
  if (!isCalm()) loop.wake();
  signal.addEventListener('abort', () => loop.stop());
}

/** The real game, played by its bot until it comes to rest. */
export function Preview({ game }: { game: Game }): VNode {
  const root = useRef<HTMLDivElement>(null);
  useLifetime((signal) => showGame(game, root.current as HTMLElement, signal));
  return (
    <div ref={root} class="preview" aria-hidden="true">
      <div class="backdrop" data-game={game.id} data-mode={game.modes[0].id} />
      <canvas />
    </div>
  );
}
