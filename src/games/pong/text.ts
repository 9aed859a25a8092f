import type { PickupKind, Seat, Style, Twist } from './rules/state';

interface Entry {
  name: string;
  description: string;
}

function entry(name: string, description: string): Entry {
  return { name, description };
}

export const SEAT_NAMES: Record<Seat, string> = ['Blue', 'Amber'];

export const STYLE_TEXT: Record<Style, Entry> = {
  easy: entry('Easy', 'Slow to react'),
  medium: entry('Medium', 'An even game'),
  hard: entry('Hard', 'Plays the corners'),
  expert: entry('Expert', 'Aims away from you'),
  rookie: entry('Rookie', 'Still finding its feet'),
  wall: entry('Wall', 'Wide, but slow. Make it run'),
  sprinter: entry('Sprinter', 'Reaches everything, reads nothing'),
  banker: entry('Banker', 'Plays off the walls'),
  spinner: entry('Spinner', 'Bends the ball. Move late'),
  hunter: entry('Corner Hunter', 'Get back to the middle'),
  cannon: entry('Cannon', 'Every return is a smash'),
  trickster: entry('Trickster', 'Every return hooks back'),
  champion: entry('Champion', 'Aims where you are not'),
};

export const TWIST_TEXT: Record<Twist, Entry> = {
  party: entry('Party', 'Hit the ball through pickups'),
  twins: entry('Twins', 'Two balls at every serve'),
  narrow: entry('Narrow', 'Short paddles'),
  turbo: entry('Turbo', 'A faster ball'),
  swerve: entry('Swerve', 'Every return hooks back'),
  fog: entry('Fog', 'The middle hides the ball'),
};

export const PICKUP_TEXT: Record<PickupKind, Entry> = {
  grow: entry('Grow', 'Your paddle is half as long again.'),
  shrink: entry('Shrink', 'The other paddle loses a third.'),
  curve: entry('Curve', 'Your returns hook back in flight.'),
  smash: entry('Smash', 'Your returns fly 30% faster.'),
  shield: entry('Shield', 'Stops one ball that you miss.'),
  split: entry('Split', 'A second ball, worth a point of its own.'),
};

export const TEXT = {
  name: 'Pong',
  tagline: 'One or two players',
  modes: {
    ladder: entry('Ladder', 'Beat nine computer styles, one after another. First to 3.'),
    match: entry('Match', 'You against the computer. First to 5.'),
    versus: entry('Versus', 'Two people, one screen, an end each.'),
    daily: entry('Daily', 'Today’s opponent, with today’s twist.'),
  },
  options: { level: 'Level', points: 'First to', party: 'Pickups', off: 'Off', on: 'Party' },

  hints: {
    solo: (isUpright: boolean) =>
      isUpright ? 'Drag anywhere to move' : 'Drag to move the left paddle',
    soloKeys: (isUpright: boolean) =>
      isUpright ? 'Mouse, ← → or A D' : 'Left paddle: mouse, ↑ ↓ or W S',
    versus: 'Hold here, then drag',
    nearKeys: (isUpright: boolean) => (isUpright ? 'A and D' : 'W and S'),
    farKeys: (isUpright: boolean) => (isUpright ? '← and →' : '↑ and ↓'),
  },

  firstTo: (points: number) => `First to ${points}`,
  rung: (rung: number, style: string) => `Rung ${rung} · ${style}`,
  daily: (twist: string, style: string) => `${twist} · ${style}`,
  points: (near: number, far: number) => `${near}–${far}`,
  rally: (returns: number) => `rally ${returns}`,
  reward: (amount: string) => `+${amount}`,
  pointTo: (player: string, own: number, other: number) => `${player}: ${own} to ${other}`,
  you: 'You',
  matchPoint: 'Match point',
  matchPointFor: (player: string) => `${player} can win it now`,
  decidingPoint: 'Next point wins',
  beaten: (style: string) => `${style} beaten`,
  winsBy: (player: string, own: number, other: number) => `${player} wins ${own}–${other}`,
  youWin: 'You win',
  lostTo: (style: string) => `Lost to ${style}`,
  wins: (player: string) => `won by ${player}`,

  figures: { points: 'points', rungs: 'rung reached', rally: 'longest rally', played: 'played' },
  statistics: {
    wins: 'Matches won',
    rungs: 'Most rungs won',
    pointsWon: 'Points won',
    returns: 'Returns',
    longestRally: 'Longest rally',
    versusMatches: 'Versus matches',
    versusRally: 'record rally',
  },
  achievements: {
    firstWin: entry('On the board', 'Beat the computer.'),
    rally: entry('Metronome', 'Keep a rally going for 20 returns.'),
    spin: entry('Spin doctor', 'Win 10 points with spin: hit with a moving paddle.'),
    edge: entry('Fingertips', 'Make 25 returns off the very end of the paddle.'),
    shutout: entry('Clean sheet', 'Win a match without losing a point.'),
    comeback: entry('Never say die', 'Win a match from two points down.'),
    climber: entry('Halfway up', 'Win five rungs of one ladder.'),
    champion: entry('Top of the ladder', 'Beat the Champion.'),
    expert: entry('Giant killer', 'Win a match at Expert.'),
    daily: entry('Regular', 'Win five daily matches.'),
    versus: entry('Rivalry', 'Finish ten versus matches.'),
  },

  guide: {
    steps: [
      'Drag to move your paddle, and get the ball past the other one.',
      'Every return makes the ball faster. In a very long rally the paddles wear away.',
      'In Versus, lay the screen between you. Play starts when you both hold a finger down.',
      'With pickups on, the last to hit the ball wins what it flies through.',
    ],
    shots: 'Shots',
    angle: entry('Angle', 'The nearer the paddle’s end, the steeper the return.'),
    spin: entry('Spin', 'Hit with a moving paddle and the ball bends the same way.'),
    pickups: 'Pickups',
  },
};
