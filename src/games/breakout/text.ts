import type { Flaw } from './rules/grid';
import type { CodeFault } from './rules/level-code';
import type { Brick, Perk, PickupKind, State } from './rules/state';

type Entry = readonly [name: string, description: string];

interface LevelSet {
  name: string;
  /** Shown as the set begins. */
  idea: string;
  levels: string[];
}

function levelSet(name: string, idea: string, levels: string): LevelSet {
  return { name, idea, levels: levels.split(', ') };
}

export const SETS = [
  levelSet(
    'First Light',
    'Gifts drop pickups',
    'Sunrise, Heart, Rainbow, Sailboat, Goldfish, Tulip, Cherries, Balloon, Butterfly, Visitor',
  ),
  levelSet(
    'Hard Shell',
    'Armour takes two hits',
    'Acorn, Turtle, Toadstool, Snail, Shield, Crab, Pineapple, Crown, Pearl, Castle',
  ),
  levelSet(
    'Fireworks',
    'Explosives go off in chains',
    'Fuse, Bomb, Rocket, Starburst, Volcano, Birthday, Dominoes, Lightning, Dragon, Finale',
  ),
  levelSet(
    'Ironworks',
    'Steel never breaks',
    'Temple, Umbrella, Robot, Pinball, Teacup, Hourglass, Anchor, Skull, Locomotive, Back Door',
  ),
  levelSet(
    'Lock and Key',
    'Break the keys to open the locks',
    'Padlock, Skeleton Key, Birdcage, Treasure, Two Towers, Dam, Owl, Submarine, Inner Keep, Vault',
  ),
  levelSet(
    'Day and Night',
    'Sun and moon take turns',
    'Eclipse, Seagull, Lighthouse, Ghost, Windmill, Night Cat, Jellyfish, Campfire, Skyline, Mothership',
  ),
];

export const MODE_TEXT: Record<State['mode'], Entry> = {
  campaign: ['Campaign', 'Sixty levels in six sets, three stars on each.'],
  endless: ['Endless', 'Ever harder walls, and a perk after each.'],
  daily: ['Daily', 'Five levels, the same for everyone today.'],
  custom: ['Home-made', 'Paint a level, play it, share it.'],
};

export const BRICK_TEXT: Record<Brick['kind'], Entry> = {
  plain: ['Plain', 'Breaks in one hit.'],
  armoured: ['Armoured', 'Takes two hits, or as many as it shows.'],
  explosive: ['Explosive', 'Takes its neighbours with it, in chains.'],
  gift: ['Gift', 'Always drops a good pickup.'],
  steel: ['Steel', 'Never breaks.'],
  key: ['Key', 'Break every key to open the locks.'],
  lock: ['Lock', 'Like steel, until the keys are gone.'],
  sun: ['Sun', 'Solid while the moon is away.'],
  moon: ['Moon', 'Solid while the sun is away.'],
};

export const TINT_NAMES: Record<Brick['tint'], string> = {
  coral: 'Red',
  amber: 'Orange',
  gold: 'Yellow',
  mint: 'Green',
  sky: 'Blue',
  violet: 'Violet',
  rose: 'Pink',
  steel: 'Grey',
};

export const PICKUP_TEXT: Record<PickupKind, Entry> = {
  multiball: ['Multiball', 'Two more balls.'],
  life: ['Extra life', 'Hold up to five.'],
  wide: ['Wide', 'A wider paddle.'],
  laser: ['Laser', 'The paddle fires by itself.'],
  sticky: ['Sticky', 'Holds the ball until you lift.'],
  fireball: ['Fireball', 'Burns straight through bricks.'],
  slow: ['Slow', 'A slower ball.'],
  floor: ['Safety floor', 'No ball gets past.'],
  missiles: ['Missiles', 'They find their own bricks.'],
  narrow: ['Narrow', 'A smaller paddle. Dodge the diamond.'],
};

/** A falling card has room for two lines of about 16 letters. */
export const PERK_TEXT: Record<Perk, Entry> = {
  broad: ['Broad', 'A wider paddle\nfor good'],
  twin: ['Twin', 'Serve one\nmore ball'],
  drill: ['Drill', 'Returns pierce\none more brick'],
  volatile: ['Volatile', 'Any brick\nmay explode'],
  lucky: ['Lucky', 'More pickups\nfall'],
  lasting: ['Lasting', 'Pickups last\nlonger'],
  magnet: ['Magnet', 'Pickups drift\ntowards you'],
  net: ['Net', 'Saves one miss\non every level'],
  gunner: ['Gunner', 'Returns fire\na laser bolt'],
  hunter: ['Hunter', 'Bricks may\nearn a missile'],
  calm: ['Calm', 'A slower ball\nfor good'],
  greed: ['Greed', '+50% points,\nsmaller paddle'],
  bullseye: ['Bullseye', 'Centre hits\nsplit the ball'],
  momentum: ['Momentum', 'Combos wait\nlonger'],
};

export const FLAW_TEXT: Record<Flaw, string> = {
  nothingToBreak: 'There is no brick to break.',
  noKey: 'The locks can never open: add a key.',
  sealedIn: 'Steel seals some bricks off from the ball.',
  keyLockedIn: 'A key is shut in behind the locks.',
};

export const CODE_FAULT_TEXT: Record<CodeFault, string> = {
  missing: 'This link has no level in it.',
  cutShort: 'This level link is cut short. Copy all of it.',
  damaged: 'This level link is damaged. Ask for it again.',
  newer: 'This level is from a newer version. Update the app to play it.',
};

/** By stat. */
export const STATISTIC_LABELS = {
  bricks: 'Bricks broken',
  levels: 'Levels cleared',
  perfectLevels: 'Three-star clears',
  pickups: 'Pickups caught',
  bestCombo: 'Best combo',
  endlessLevel: 'Best endless level',
};

/** By stat. */
export const ACHIEVEMENT_TEXT = {
  flawlessLevels: ['Clean Sheet', 'Clear a level without losing a life.'],
  perfectLevels: ['Stargazer', 'Win three stars ten times.'],
  bestCombo: ['Upstairs', 'Reach a combo of 40. Get the ball behind the wall.'],
  mostBalls: ['Juggler', 'Have seven balls in play.'],
  blasts: ['Demolition', 'Set off 50 blasts in one run.'],
  unlocks: ['Locksmith', 'Open the locks of five levels.'],
  endlessLevel: ['Well Built', 'Reach level 10 in Endless.'],
  dailiesCleared: ['Day’s Work', 'Clear all five daily levels.'],
  bricks: ['Rubble', 'Break 5,000 bricks.'],
  campaignLevel: ['Broken Out', 'Clear the campaign’s last level.'],
} as const;

export const TEXT = {
  name: 'Breakout',
  tagline: 'Sixty walls to bring down',
  startLevel: 'Start from',
  eraser: 'Eraser',
  drag: 'Paddle control',
  relative: 'Drag anywhere',
  absolute: 'Follow my finger',
  touchHint: 'Drag to move, lift to serve',
  keysHint: 'Mouse or ← → to move, Space to serve',
  steps: [
    'Drag anywhere to move the paddle. Lift your finger to serve along the dotted line.',
    'The further from the paddle’s middle the ball lands, the wider it leaves.',
    'Break bricks in quick succession for a combo, worth up to 20 times the points.',
    'Win a star for clearing a level, one for losing no life, and one for finishing before the gold line runs out.',
  ],
  bricks: 'Bricks',
  pickups: 'Pickups',
  perks: 'Perks in Endless',
  customLevel: 'Custom level',
  level: (level: number): string => `Level ${level}`,
  levelOf: (level: number, count: number): string => `Level ${level} of ${count}`,
  combo: (multiplier: number): string => `combo ×${multiplier}`,
  rank: (name: string, rank: number): string => (rank > 1 ? `${name} ${'I'.repeat(rank)}` : name),
  catchPerk: 'Catch a perk',
  cleared: (stars: number): string => `Cleared: ${stars} of 3 stars`,
  starLabels: ['Cleared', 'No life lost', 'In time'],
  livesLeft: (lives: number): string => (lives === 1 ? 'Last life' : `${lives} lives left`),
  won: 'All clear',
  lost: 'Game over',
  levelFigure: 'level',
  bricksFigure: 'bricks',
  starsFigure: 'stars',
  comboFigure: 'best combo',
  timeFigure: 'played',
};
