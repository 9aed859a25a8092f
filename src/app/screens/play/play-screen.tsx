import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game, Mode } from '../../../games/game';
import { readRequest } from '../../links';
import { planRun } from '../../run/plan';
import { TEXT } from '../../text';
import { useTitle } from '../../ui/page';
import { DeadEnd } from '../dead-end';
import { RunView } from './run-view';

export function PlayScreen({
  game,
  mode,
  query,
}: {
  game: Game;
  mode: Mode;
  query: URLSearchParams;
}): VNode {
  const [attempt, setAttempt] = useState(0);
  useTitle(`${game.name}: ${mode.name}`);
  const plan = useMemo(() => {
    try {
      return planRun(game, mode, readRequest(mode, query));
    } catch (error) {
      return error as Error;
    }
  }, [attempt]);

  if (plan instanceof Error) return <DeadEnd title={TEXT.link.title} detail={plan.message} />;
  return <RunView key={attempt} plan={plan} reopen={() => setAttempt(attempt + 1)} />;
}
