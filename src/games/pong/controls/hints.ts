import type { Hint } from '../../../contract/controls';
import type { Point } from '../../../engine/sim/body';
import type { Camera } from '../../../engine/render/camera';
import type { Seat } from '../rules/state';
import { t } from '../text';

/** From a fingertip to the top or bottom of the screen, in CSS pixels: room for the words. */
const EDGE_PIXELS = { upright: 77, sideways: 93 };
/** From a fingertip to the side of a wide screen, as a share of its width. */
const SIDE_SHARE = 0.19;

export function orientationOf(camera: Camera): 'upright' | 'sideways' {
  return camera.isTurned ? 'upright' : 'sideways';
}

/** Where a thumb rests at one end of the court. */
function thumbPosition({ screen, isTurned }: Camera, end: Seat): Point {
  const { width, height } = screen;
  const { upright, sideways } = EDGE_PIXELS;
  if (isTurned) return { x: width / 2, y: end === 0 ? height - upright : upright };
  return { x: width * (end === 0 ? SIDE_SHARE : 1 - SIDE_SHARE), y: height - sideways };
}

function dragAt(camera: Camera, end: Seat): Pick<Hint, 'at' | 'gesture'> {
  return { at: thumbPosition(camera, end), gesture: camera.isTurned ? 'dragX' : 'dragY' };
}

export function soloHints(camera: Camera, isLeftHanded: boolean): Hint[] {
  const orientation = orientationOf(camera);
  // A finger may drag anywhere, so sideways the hint goes to the side of the player's hand.
  const end = camera.isTurned || isLeftHanded ? 0 : 1;
  const touch = t(`hint.${orientation}.soloTouch`);
  return [{ ...dragAt(camera, end), touch, keys: t(`hint.${orientation}.soloKeys`) }];
}

export function versusHints(camera: Camera): Hint[] {
  const orientation = orientationOf(camera);
  const touch = t('hint.versusTouch');
  return [
    { ...dragAt(camera, 0), seat: 0, touch, keys: t(`hint.${orientation}.nearKeys`) },
    {
      ...dragAt(camera, 1),
      seat: 1,
      touch,
      keys: t(`hint.${orientation}.farKeys`),
      isFlipped: camera.isTurned,
    },
  ];
}
