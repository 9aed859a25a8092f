import { drawBadge, type Badge } from '../../engine/render/badge';
import type { Guide, GuideEntry } from '../game';
import { drawCell } from './level-kit';
import { BRICK_KINDS, PERKS, PICKUPS, type Brick } from './rules/state';
import { BRICK_TEXT, PERK_TEXT, PICKUP_TEXT, TEXT } from './text';
import { PERK_BADGES, PICKUP_BADGES } from './view/badges';

const EXAMPLES: Record<Brick['kind'], string> = {
  plain: 'r',
  armoured: 'B',
  explosive: '*',
  gift: '?',
  steel: '#',
  key: 'k',
  lock: '=',
  sun: 's',
  moon: 'm',
};

function badgeEntry([name, description]: readonly [string, string], badge: Badge): GuideEntry {
  return {
    name,
    description: description.replace(/\n(.*)/, ' $1.'),
    draw: (painter) => drawBadge(painter, badge, 0, 0, 1.1),
  };
}

export const GUIDE: Guide = {
  steps: TEXT.steps,
  sections: [
    {
      title: TEXT.bricks,
      entries: BRICK_KINDS.map((kind) => ({
        name: BRICK_TEXT[kind][0],
        description: BRICK_TEXT[kind][1],
        draw: (painter) => drawCell(painter, EXAMPLES[kind], 0, 0),
      })),
    },
    {
      title: TEXT.pickups,
      entries: PICKUPS.map((kind) => badgeEntry(PICKUP_TEXT[kind], PICKUP_BADGES[kind])),
    },
    {
      title: TEXT.perks,
      entries: PERKS.map((perk) => badgeEntry(PERK_TEXT[perk], PERK_BADGES[perk])),
    },
  ],
};
