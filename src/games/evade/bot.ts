// Once per reaction time it simulates a few headings, and turns to the safest one reaction time later.
import { FINISH } from '../../contract/offers';
import type { Player } from '../../contract/rules';
import { bearing, distanceBetween, moveAhead, pointAhead, type Point } from '../../engine/sim/body';
import { angleBetween, clamp } from '../../engine/sim/math';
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

/** The changes of heading that it considers, in radians. */
const TURNS = [0, -0.5, 0.5, -1.2, 1.2, -2, 2, -3, 3];
const FORESIGHT = { seconds: 1.3, stepSeconds: 0.05, safeDistance: 70 };
/** The clearance that it gives up to fly one radian nearer to a pickup. */
const CLEARANCE_PER_RADIAN = 3;
/** Its turn, as a share of the tightest, for each radian that it is off its heading. */
const STEERING_GAIN = 8;

type Flier = Point & { heading: number };

const copyOf = ({ x, y, heading }: Flier): Flier => ({ x, y, heading });

const steer = ({ heading }: Flier, wanted: number): number =>
  clamp(angleBetween(heading, wanted) * STEERING_GAIN, -1, 1);

function imagineStep(flier: Flier, wanted: number, speed: number, turnRate: number): void {
  const mostTurn = turnRate * FORESIGHT.stepSeconds;
  flier.heading += clamp(angleBetween(flier.heading, wanted), -mostTurn, mostTurn);
  moveAhead(flier, flier.heading, speed * FORESIGHT.stepSeconds);
}

/** Where the plane would be at each step, if it flew the heading that `plan` gives for each moment. */
function imaginePath(state: State, plan: (seconds: number) => number): Flier[] {
  const plane = copyOf(state.plane);
  const path = [];
  for (let seconds = 0; seconds < FORESIGHT.seconds; seconds += FORESIGHT.stepSeconds) {
    const bank = Math.abs(steer(plane, plan(seconds)));
    imagineStep(plane, plan(seconds), planeSpeed(state, bank), planeTurnRate(state));
    path.push(copyOf(plane));
  }
  return path;
}

/** How near a missile would come to a plane on that path. */
function clearance(state: State, seen: Missile, path: Flier[]): number {
  const missile = copyOf(seen);
  const { lockedSpeed, turnRadius } = specOf(state, seen);
  let nearest = FORESIGHT.safeDistance;
  for (const plane of path) {
    const lead = leadDistance(state, seen, distanceBetween(plane, missile));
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
    let best = { choice: heading, merit: -Infinity };
    for (const choice of [toGoal, ...TURNS.map((turn) => heading + turn)]) {
      const detour = CLEARANCE_PER_RADIAN * Math.abs(angleBetween(choice, toGoal));
      let merit = FORESIGHT.safeDistance - detour;
      // Imagining is most of a run's cost, so it stops once a choice cannot be the best.
      if (merit <= best.merit) continue;
      const path = imaginePath(state, (seconds) =>
        seconds < skill.reactionSeconds ? heading : choice,
      );
      for (const missile of seen) {
        if (merit > best.merit) merit = Math.min(merit, clearance(state, missile, path) - detour);
      }
      if (merit > best.merit) best = { choice, merit };
    }
    return best.choice;
  }

  return {
    read(state) {
      if (nextHeading === undefined || state.tick % secondsToTicks(skill.reactionSeconds) === 0) {
        heading = nextHeading ?? state.plane.heading;
        nextHeading = chooseHeading(state);
      }
      return { turn: steer(state.plane, heading) };
    },
    choose: () => FINISH,
  };
}
