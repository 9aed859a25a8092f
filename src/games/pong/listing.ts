import { createBuilders, DIFFICULTY_OPTION } from '../../contract/builders';
import type { ChoiceOption, Listing, NameOption } from '../../contract/listing';
import type { CourtId } from './content/courts';
import type { LevelId } from './content/opponents';
import { STARTING_PERK_IDS, STARTING_PERKS } from './content/starting-perks';
import type { TwistId } from './content/twists';
import type { Stat } from './rules/stats';
import { t, type Key } from './text';

const { mode, choice, describedChoice, statistic } = createBuilders<Key, Stat>(t);

// These ids are repeated from `content/`, so that the menus load none of the game's content.
const LEVEL_IDS = ['easy', 'medium', 'hard', 'expert'] as const satisfies readonly LevelId[];
const COURT_IDS = [
  'plain',
  'rings',
  'ramparts',
  'ice',
  'bumpers',
  'whirl',
  'wind',
  'gate',
  'portals',
  'rails',
] as const satisfies readonly CourtId[];
const TWIST_IDS = [
  'bricks',
  'twins',
  'narrow',
  'turbo',
  'swerve',
  'fog',
] as const satisfies readonly TwistId[];

const asExtra = (option: ChoiceOption): ChoiceOption => ({ ...option, isExtra: true });

const VARIATIONS = [
  choice('party', ['off', 'on', 'random'], 'off'),
  describedChoice('twist', ['none', ...TWIST_IDS, 'random'], 'none'),
  describedChoice('court', [...COURT_IDS, 'random'], 'plain'),
].map(asExtra);

/** The same levels for each end, under its own id and label. */
function handicap(id: 'blueHandicap' | 'amberHandicap'): ChoiceOption {
  const choices = (['0', '1', '2', '3'] as const).map((value) => ({
    value,
    label: t.lazy(`handicap.${value}`),
  }));
  return {
    kind: 'choice',
    id,
    label: t.lazy(`option.${id}.label`),
    choices,
    initial: '0',
    isExtra: true,
  };
}

const NAMES: NameOption[] = [
  { kind: 'name', id: 'blue', label: t.lazy('seat.0.name'), winsStat: 'blueWins' satisfies Stat },
  { kind: 'name', id: 'amber', label: t.lazy('seat.1.name'), winsStat: 'amberWins' satisfies Stat },
];

export const listing: Listing = {
  id: 'pong',
  name: 'Pong',
  tagline: t.lazy('tagline'),
  accent: 'sky',
  quickLossSeconds: 90,
  modes: [
    mode('ladder', {
      rulesVersion: 2,
      options: [
        { ...choice('from', ['1', '4', '7'], '1'), ranksApart: true },
        DIFFICULTY_OPTION,
        describedChoice('perk', ['none', ...STARTING_PERK_IDS], 'none', STARTING_PERKS),
      ],
    }),
    mode('match', {
      rulesVersion: 2,
      options: [choice('level', LEVEL_IDS, 'medium'), ...VARIATIONS],
    }),
    mode('versus', {
      rulesVersion: 1,
      options: [
        ...NAMES,
        choice('points', ['5', '7', '11'], '5'),
        handicap('blueHandicap'),
        handicap('amberHandicap'),
        asExtra(choice('catchUp', ['off', 'on'], 'off')),
        ...VARIATIONS,
      ],
      isFaceToFace: true,
      ranking: {
        kind: 'tally',
        statistics: [
          statistic('blueWins', 'total'),
          statistic('amberWins', 'total'),
          statistic('versusRally', 'best'),
        ],
      },
    }),
    mode('daily', { rulesVersion: 2, isDaily: true }),
  ],
  preferences: [],
};
