// Every word that players read.
import type { EnemyKind, PickupKind } from './rules/state';

interface Named {
  name: string;
  description: string;
}

function named(name: string, description: string): Named {
  return { name, description };
}

const ENEMIES: Record<EnemyKind, Named> = {
  saucer: named('Saucer', 'Fires at random.'),
  carrier: named('Carrier', 'Lead its missiles into rocks.'),
  mine: named('Homing mine', 'It follows you.'),
  steel: named('Steel rock', 'Takes seven hits.'),
  boss: named('Mothership', 'Rocks are cover from its fire.'),
  scout: named('Small saucer', 'Aims better as you score.'),
};

const PICKUPS: Record<PickupKind, Named> = {
  spread: named('Spread shot', 'Three bullets at once.'),
  rapid: named('Rapid fire', 'Twice as many shots.'),
  pierce: named('Piercing shot', 'Goes through rocks, and hits enemies twice as hard.'),
  shield: named('Shield', 'Takes one hit for you.'),
  missiles: named('Homing missiles', 'They launch and find targets by themselves.'),
  life: named('Extra life', 'One more ship.'),
};

const ONE_THUMB = 'Nudge to aim, push to fly';
const FLY_KEYS = 'Arrows or WASD to fly';
const FIRE_KEYS = 'Space or mouse to fire, Shift to jump';

export const TEXT = {
  name: 'Asteroids',
  tagline: 'Split every rock',
  modes: {
    arcade: named('Arcade', 'Three lives, saucers, missiles and a boss every fifth round.'),
    classic: named('Classic', 'One life. Only rocks.'),
    coop: named('Co-op', 'Two ships, one thumb each. Lives and score are shared.'),
    daily: named('Daily', 'The same waves for everyone today.'),
  },
  preferences: {
    scheme: 'Touch controls',
    schemes: { twin: 'Twin-stick', classic: 'Classic', thumb: 'One thumb' },
    sticks: 'Sticks',
    floating: 'Floating',
    fixed: 'Fixed',
  },
  hints: {
    fly: { touch: 'Fly', keys: FLY_KEYS },
    aim: { touch: 'Aim and fire', keys: FIRE_KEYS },
    steer: { touch: 'Nudge to turn, push to fly', keys: FLY_KEYS },
    fire: { touch: 'Fire', keys: FIRE_KEYS },
    thumb: { touch: ONE_THUMB, keys: FLY_KEYS },
    firstSeat: {
      touch: `Player 1, hold. ${ONE_THUMB}`,
      keys: 'Player 1: WASD, left Shift to jump',
    },
    secondSeat: {
      touch: `Player 2, hold. ${ONE_THUMB}`,
      keys: 'Player 2: arrows, right Shift to jump',
    },
  },
  jump: 'Jump',
  enemies: ENEMIES,
  pickups: PICKUPS,
  round: (round: number) => `Round ${round}`,
  multiplier: (factor: number) => `×${factor}`,
  points: (points: string) => `+${points}`,
  newcomer: ({ name, description }: Named) => `${name}: ${description}`,
  incoming: (name: string) => `${name} incoming`,
  flawless: 'Not a scratch',
  lured: (points: string) => `Lured +${points}`,
  livesLeft: (lives: number) => `Ships left: ${lives}`,
  gameOver: 'Game over',
  figures: { round: 'round', accuracy: 'accuracy', played: 'played' },
  statistics: {
    round: 'Best round',
    hits: 'Accuracy',
    rocks: 'Rocks broken',
    boss: 'Motherships destroyed',
    missilesLured: 'Missiles lured',
    pickups: 'Pickups',
  },
  achievements: {
    rocks: named('Gravel', 'Break 1,000 rocks.'),
    flawlessRounds: named('Not a scratch', 'Clear three rounds of one run without losing a ship.'),
    jumps: named('Now you see me', 'Jump through hyperspace ten times.'),
    missileHits: named('Fire and forget', 'Hit 50 targets with homing missiles.'),
    missilesShot: named('Point defence', 'Shoot down ten missiles.'),
    missilesLured: named('Matador', 'Lead three missiles into rocks in one run.'),
    scout: named('Quick draw', 'Destroy a small saucer.'),
    boss: named('Giant killer', 'Destroy a mothership.'),
    round: named('Deep space', 'Reach round 8.'),
    classicRound: named('Purist', 'Reach round 4 in Classic.'),
    coopRound: named('Wingmates', 'Reach round 5 in Co-op.'),
  },
  guide: {
    steps: [
      'One thumb flies; the other aims and fires. There are one-stick controls too.',
      'Rocks split when shot. Clear the field to reach the next round, where all is worth more.',
      'What leaves one edge comes back at the other: rocks, shots and you.',
      'Every 10,000 points earns a ship, up to two in a round.',
      'With keys: arrows or WASD fly, Space fires, Shift jumps. A mouse aims and fires.',
    ],
    basics: 'Basics',
    enemies: 'Enemies',
    pickups: 'Pickups',
    rock: named('Rock', '20, 50 and 100 points, from large to small.'),
    jump: named('Hyperspace', 'Jumps to open space. Recharges in six seconds.'),
    missile: named('Enemy missile', 'Outfly it, shoot it, or lead it into a rock for a bonus.'),
  },
};
