// Now and then it looks, imagines flying on a few headings, and takes the safest, late.
import { FINISH } from '../../contract/offers';
import type { Player } from '../../contract/rules';
import { distanceBetween, moveAhead, pointAhead, type Point } from '../../engine/sim/body';
import { angleBetween, clamp } from '../../engine/sim/math';
import { atan2 } from '../../engine/sim/portable';
import { randomError, randomStream } from '../../engine/sim/random';
import { secondsToTicks } from '../../engine/sim/time';
import type { Input } from './rules/input';
import { leadDistance, specOf } from './rules/missiles';
import { planeSpeed, planeTurnRate } from './rules/plane';
import type { Missile, State } from './rules/state';

interface Skill {
  reactionSeconds: number;
  /** How far it misjudges a missile's place, in world units. */
  error: number;
}

/** Human-like limits. The game is tuned against these. */
export const PRACTISED: Skill = { reactionSeconds: 0.25, error: 8 };
export const BEGINNER: Skill = { reactionSeconds: 0.45, error: 24 };

const TURNS = [0, -0.5, 0.5, -1.2, 1.2, -2, 2, -3, 3];
const FORESIGHT = { seconds: 1.3, stepSeconds: 0.05, safeDistance: 70 };
/** The clearance that it gives up to fly one radian nearer to a pickup. */
const GREED = 3;

type Flier = Point & { heading: number };

const bearing = (from: Point, to: Point): number => atan2(to.y - from.y, to.x - from.x);

function imagineStep(flier: Flier, wanted: number, speed: number, turnRate: number): void {
  const mostTurn = turnRate * FORESIGHT.stepSeconds;
  flier.heading += clamp(angleBetween(flier.heading, wanted), -mostTurn, mostTurn);
  moveAhead(flier, flier.heading, speed * FORESIGHT.stepSeconds);
}

/** How near a missile would come, if the plane flew the heading that `plan` gives for each moment. */
function clearance(state: State, seen: Missile, plan: (seconds: number) => number): number {
  const plane = { ...state.plane };
  const missile = { ...seen };
  const { lockedSpeed, turnRadius } = specOf(state, missile);
  let nearest = FORESIGHT.safeDistance;
  for (let seconds = 0; seconds < FORESIGHT.seconds; seconds += FORESIGHT.stepSeconds) {
    imagineStep(plane, plan(seconds), planeSpeed(state), planeTurnRate(state));
    const lead = leadDistance(state, missile, distanceBetween(plane, missile));
    const aim = lead > 0 ? pointAhead(plane, plane.heading, lead) : plane;
    imagineStep(missile, bearing(missile, aim), lockedSpeed, lockedSpeed / turnRadius);
    nearest = Math.min(nearest, distanceBetween(plane, missile));
  }
  return nearest;
}

export function createBot(seed: number, skill = PRACTISED): Player<State, Input> {
  // Stream 0 of the seed is the game's own.
  const source = randomStream(seed, 1);
  const misjudge = (value: number): number => value + randomError(source) * skill.error;
  let heading = 0;
  let nextHeading: number | undefined;

  function chooseHeading(state: State): number {
    const { plane, missiles, pickups } = state;
    const seen = missiles.map((each) => ({ ...each, x: misjudge(each.x), y: misjudge(each.y) }));
    const [goal] = pickups.toSorted(
      (a, b) => distanceBetween(plane, a) - distanceBetween(plane, b),
    );
    const toGoal = goal ? bearing(plane, goal) : heading;
    const choices = [toGoal, ...TURNS.map((turn) => heading + turn)];
    const merits = choices.map((choice) => {
      const plan = (seconds: number): number =>
        seconds < skill.reactionSeconds ? heading : choice;
      const clearances = seen.map((missile) => clearance(state, missile, plan));
      const safety = Math.min(FORESIGHT.safeDistance, ...clearances);
      return safety - GREED * Math.abs(angleBetween(choice, toGoal));
    });
    return choices[merits.indexOf(Math.max(...merits))] ?? heading;
  }

  return {
    read(state) {
      if (nextHeading === undefined || state.tick % secondsToTicks(skill.reactionSeconds) === 0) {
        heading = nextHeading ?? state.plane.heading;
        nextHeading = chooseHeading(state);
      }
      return { turn: clamp(angleBetween(state.plane.heading, heading) * 8, -1, 1) };
    },
    choose: () => FINISH,
  };
}
