// The creature that wears each boss's bricks. It is only a picture: the ball passes through it.
import type { Color } from '../../../engine/render/colors';
import type { WorldId } from './worlds';

/** SVG path data within ±196 by ±156 of the origin. */
export const BODY_SHAPES = {
  mane: 'M0-150 30-110 80-140 100-100 160-100 150-60 196-30 160 10 180 60 130 70 110 120 60 110 0 156-60 110-110 120-130 70-180 60-160 10-196-30-150-60-160-100-100-100-80-140-30-110z',
  dome: 'M-190 70C-190-220 190-220 190 70Q150 60 130 110 70 80 0 130-70 80-130 110-150 60-190 70z',
  crest: 'M0-150 50-110 180-140Q210 60 0 156-210 60-180-140L-50-110z',
};

/** SVG path data within ±90 by ±60 of the origin. Each is rooted at its left end. */
export const LIMB_SHAPES = {
  horn: 'M-85-24Q20 0 74-56 70 34-85 30zM-40-20-34 28M0-23 12 18M34-32 46 0',
  wing: 'M-85-10Q-20-66 88-52 56-30 66 6 30-8 22 40-6 14-28 54-46 22-85 26zM66 6-10-42 22 40M-10-42-28 54',
  claw: 'M-85-16Q-40-8-10-28 44-58 86-28 50-32 26-13 66-16 88 12 54 0 28 11 56 22 62 52 36 26-4 26-36 8-85 16z',
  tentacle: 'M-85-20C-30-44 0 22 44 14 70 8 68-22 48-24 88-36 96 30 46 40-10 48-36-4-85 20z',
};

/** A right limb, which is mirrored for the left. Its root lies so far from the middle of the body. */
interface Limb {
  shape: keyof typeof LIMB_SHAPES;
  x: number;
  y: number;
  angle: number;
  scale: number;
}

const HORN: Limb = { shape: 'horn', x: 80, y: -80, angle: -0.4, scale: 0.85 };
const TUSK: Limb = { shape: 'horn', x: 70, y: 70, angle: 1.5, scale: 0.9 };
const CLAW: Limb = { shape: 'claw', x: 140, y: 40, angle: 1.5, scale: 1.1 };
const WING: Limb = { shape: 'wing', x: 70, y: 40, angle: 0.75, scale: 1.3 };
const TENTACLE: Limb = { shape: 'tentacle', x: 115, y: 60, angle: 1.2, scale: 1 };
const INNER_TENTACLE: Limb = { ...TENTACLE, x: 40, y: 100, angle: 1.45 };

export interface BossLook {
  color: Color;
  body: keyof typeof BODY_SHAPES;
  limbs: readonly Limb[];
  /** In the picture's cells, which may be fractions. The eyes lie `eyeColumns` either side of the middle. */
  eyeRow: number;
  eyeColumns: number;
  mouthRow: number;
}

export const BOSS_LOOKS: Record<WorldId, BossLook> = {
  dawn: { color: 'mint', body: 'dome', limbs: [CLAW], eyeRow: 3.5, eyeColumns: 1.2, mouthRow: 5 },
  shore: {
    color: 'coral',
    body: 'mane',
    limbs: [CLAW, TUSK],
    eyeRow: 4.5,
    eyeColumns: 1.5,
    mouthRow: 6,
  },
  city: { color: 'rose', body: 'mane', limbs: [WING], eyeRow: 2, eyeColumns: 3, mouthRow: 5.5 },
  furnace: {
    color: 'amber',
    body: 'crest',
    limbs: [HORN, CLAW],
    eyeRow: 1.2,
    eyeColumns: 1.6,
    mouthRow: 3,
  },
  castle: {
    color: 'violet',
    body: 'crest',
    limbs: [HORN, WING],
    eyeRow: 1.2,
    eyeColumns: 1.5,
    mouthRow: 3,
  },
  desert: {
    color: 'sky',
    body: 'dome',
    limbs: [TENTACLE],
    eyeRow: 1.5,
    eyeColumns: 1.3,
    mouthRow: 3,
  },
  clouds: {
    color: 'gold',
    body: 'crest',
    limbs: [WING, TUSK],
    eyeRow: 3.2,
    eyeColumns: 1.2,
    mouthRow: 5,
  },
  glacier: {
    color: 'sky',
    body: 'mane',
    limbs: [HORN, CLAW],
    eyeRow: 2.2,
    eyeColumns: 1.4,
    mouthRow: 5,
  },
  jungle: { color: 'mint', body: 'crest', limbs: [TUSK], eyeRow: 4, eyeColumns: 1.2, mouthRow: 6 },
  funfair: {
    color: 'gold',
    body: 'mane',
    limbs: [CLAW, INNER_TENTACLE],
    eyeRow: 1.1,
    eyeColumns: 1.2,
    mouthRow: 3,
  },
  abyss: {
    color: 'orchid',
    body: 'dome',
    limbs: [TENTACLE, INNER_TENTACLE],
    eyeRow: 4,
    eyeColumns: 2,
    mouthRow: 5.5,
  },
  orbit: {
    color: 'rose',
    body: 'mane',
    limbs: [HORN, WING, INNER_TENTACLE],
    eyeRow: 3,
    eyeColumns: 2,
    mouthRow: 5,
  },
};
