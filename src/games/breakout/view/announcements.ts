// The banners that open and close a level.
import type { ViewContext } from '../../../contract/view';
import { BRICK_KINDS, BRICKS } from '../content/bricks';
import { CAMPAIGN } from '../content/campaign';
import { MOVERS } from '../content/movers';
import { centreX } from '../rules/court';
import { pictureOf, type CampaignLevel } from '../rules/levels';
import type { State } from '../rules/state';
import { LEVEL, SERVE } from '../rules/tuning';
import { SOUNDS } from '../sounds';
import { t } from '../text/index';

/** What a campaign level can bring in, and the characters that stand for it in a grid. */
const IDEAS = [
  { subject: 'mover.slide', marks: [MOVERS.left.mark, MOVERS.right.mark] } as const,
  { subject: 'mover.descent', marks: [MOVERS.descent.mark] } as const,
  ...BRICK_KINDS.map((kind) => ({
    subject: `brick.${kind}` as const,
    marks: Object.keys(BRICKS[kind].cells),
  })),
];

/** The first idea that no earlier level has. */
export function newIdeaOf(level: CampaignLevel): (typeof IDEAS)[number]['subject'] | undefined {
  const isFirstHere = ({ marks }: (typeof IDEAS)[number]): boolean =>
    CAMPAIGN.find(({ grid }) => marks.some((mark) => grid.includes(mark))) === level;
  return IDEAS.find(isFirstHere)?.subject;
}

export function announceLevel({ feedback }: ViewContext, state: State): void {
  const picture = pictureOf(state);
  const number = t('banner.level', { level: state.level });
  feedback.play(state.boss ? SOUNDS.bossStart : SOUNDS.levelStart);
  if (state.mode === 'custom') return;
  if (!picture) return feedback.banner(number);
  const { id, set, indexInSet } = picture;
  if (state.boss) return feedback.banner(t(`level.${id}`), t('banner.boss'));
  if (indexInSet === 0)
    return feedback.banner(t(`set.${set.id}.name`), t(`set.${set.id}.description`));
  const idea = newIdeaOf(picture);
  if (!idea) return feedback.banner(t(`level.${id}`), number);
  feedback.banner(t('banner.newIdea', { name: t(`${idea}.name`) }), t(`${idea}.description`));
}

/** The ball is away, so the banner makes room. The name of a new idea stays a while in the HUD. */
export function announceServe({ feedback }: ViewContext, state: State): void {
  if (state.phaseTicks > SERVE.holdTicks) return;
  const picture = state.mode === 'campaign' && pictureOf(state);
  const idea = picture && picture.indexInSet > 0 && newIdeaOf(picture);
  feedback.banner('');
  if (idea) feedback.cue(t('banner.newIdea', { name: t(`${idea}.name`) }));
}

export function announceClear(
  { effects, feedback }: ViewContext,
  state: State,
  stars: number,
): void {
  const { court, mode, boss } = state;
  const picture = pictureOf(state);
  effects.shake(5);
  feedback.play(boss ? SOUNDS.setCleared : SOUNDS.cleared);
  feedback.vibrate(40);
  feedback.announce(t('announce.cleared', { stars, most: LEVEL.maxStars }));
  if (mode === 'endless' && stars === LEVEL.maxStars) feedback.cue(t('cue.reroll'));
  if (!boss || !picture) return;
  effects.confetti(centreX(court), court.bricksTop + court.cellHeight * 3);
  if (mode !== 'campaign')
    return feedback.banner(t('banner.bossBeaten', { name: t(`level.${picture.id}`) }));
  const sets = {
    count: picture.number / picture.set.levels.length,
    all: CAMPAIGN.length / picture.set.levels.length,
  };
  feedback.banner(
    t('banner.setCleared', { name: t(`set.${picture.set.id}.name`) }),
    t('banner.worldCount', sets),
  );
}
