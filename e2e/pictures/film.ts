// Films the liveliest seconds of a bot's run, and joins films into one moving picture.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { aSetting } from '../../tests/support/records';
import { SPARSE_HERTZ, type Arcade, type Inspection } from '../support/arcade';
import { programPath } from '../support/programs';

export interface Scene {
  hash: string;
  /** What must be so all through the film. */
  isWanted(this: void, run: Inspection): boolean;
  /** Summed over each second, to find the best of them. */
  liveliness(this: void, state: Inspection['state']): number;
}

const FRAMES_PER_SECOND = 20;
const LONGEST_SEARCH_SECONDS = 900;
/** The search ends so long after the first seconds that would do. */
const PATIENCE_SECONDS = 40;
const PANEL_WIDTH = 228;
const GAP = 8;

async function findStart(arcade: Arcade, { hash, isWanted, liveliness }: Scene, seconds: number) {
  const marks: number[] = [];
  let best = { start: 0, mark: -Infinity };
  let lastSecond = LONGEST_SEARCH_SECONDS;
  await arcade.open(hash);
  for (let second = 0; second <= lastSecond; second++) {
    const run = await arcade.inspect();
    if (run.phase === 'over') break;
    marks.push(isWanted(run) ? liveliness(run.state) : -Infinity);
    const mark = marks.slice(-seconds - 1).reduce((sum, each) => sum + each);
    if (second >= seconds && mark > best.mark) {
      best = { start: second - seconds, mark };
      lastSecond = Math.min(lastSecond, second + PATIENCE_SECONDS);
    }
    await arcade.advance(1, SPARSE_HERTZ);
  }
  if (best.mark === -Infinity) throw new Error(`No good moment came in ${hash}`);
  return best.start;
}

/** Finds the moment with the inspector on, then plays the same frames again without its outlines. */
export async function film(
  arcade: Arcade,
  scene: Scene,
  seconds: number,
  rate = FRAMES_PER_SECOND,
) {
  const start = await findStart(arcade, scene, seconds);
  // With any sound on, the HUD would ask for a tap to start it.
  await arcade.store([aSetting('effectsVolume', 0), aSetting('musicVolume', 0)]);
  await arcade.open(scene.hash, { debug: false });
  await arcade.advance(start, SPARSE_HERTZ);
  const frames: Buffer[] = [];
  while (frames.length < seconds * rate) {
    await arcade.advance(1 / rate);
    frames.push(await shoot(arcade));
  }
  return frames;
}

export const shoot = ({ page }: Arcade) =>
  page.screenshot({ animations: 'disabled', type: 'jpeg', quality: 88 });

/** The frame with the most in it is the one that packs worst. */
export const fullestOf = (frames: Buffer[]) =>
  frames.reduce((fullest, frame) => (frame.length > fullest.length ? frame : fullest));

/** Writes films of one length side by side, as a looping WebP. */
export function writeFilms(path: string, films: Buffer[][], workFolder: string) {
  mkdirSync(workFolder, { recursive: true });
  const inputs = films.flatMap((frames, index) => {
    const file = join(workFolder, `${index}.mjpeg`);
    writeFileSync(file, Buffer.concat(frames));
    return ['-f', 'mjpeg', '-framerate', String(FRAMES_PER_SECOND), '-i', file];
  });
  const panel = `scale=${PANEL_WIDTH}:-2:flags=lanczos,pad=iw+${GAP}:ih+${GAP * 2}:-1:-1:0x2a2d3a`;
  const panels = films.map((_, index) => `[${index}]${panel}[panel${index}];`).join('');
  const row = `${films.map((_, index) => `[panel${index}]`).join('')}hstack=${films.length}`;
  // Whole frames: `libwebp_anim` packs tighter, but leaves ghosts of whatever has moved.
  const encoding = '-c:v libwebp -pix_fmt yuv420p -quality 45 -loop 0'.split(' ');
  const options = ['-y', '-v', 'error', ...inputs, '-filter_complex', panels + row, ...encoding];
  execFileSync(programPath(['ffmpeg'], ['ffmpeg']), [...options, path]);
}
