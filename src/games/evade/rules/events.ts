import type { RunStart } from '../../../contract/rules';
import type { Point } from '../../../engine/sim/body';
import type { MissileId } from '../content/missiles';
import type { PowerId } from '../content/powers';

export type Event =
  | RunStart
  | { kind: 'second' | 'newSky' | 'win' | 'chainEnd' }
  | { kind: 'newMissile'; missile: MissileId }
  | ({
      kind:
        | 'launch'
        | 'lock'
        | 'split'
        | 'spent'
        | 'idleCollision'
        | 'blocked'
        | 'lifeLost'
        | 'down';
    } & Point)
  | ({ kind: 'star' | 'nearMiss' | 'collision'; points: number } & Point)
  | ({ kind: 'power'; power: PowerId } & Point);
