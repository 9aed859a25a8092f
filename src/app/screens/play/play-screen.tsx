import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Game } from '../../../contract/game';
import type { Mode } from '../../../contract/listing';
import { t } from '../../../i18n';
import { LinkError, readRequest } from '../../navigation/run-request';
import { planRun, type Plan } from '../../play/plan';
import { readProfile, reportUnopened } from '../../play/saved-runs';
import { useTitle } from '../../ui/page';
import { DeadEnd } from '../dead-end';
import { runTitle } from './run-notes';
import { RunView } from './run-view';

interface Props {
  game: Game;
  mode: Mode;
  query: URLSearchParams;
}

function tryPlan({ game, mode, query }: Props): Plan | LinkError {
  try {
    return planRun(game, mode, readRequest(game, mode, query), readProfile(game, mode));
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

export function PlayScreen(props: Props): VNode {
  const [attempt, setAttempt] = useState(0);
  useTitle(runTitle(props.game, props.mode));
  const plan = useMemo(() => tryPlan(props), [attempt]);
  useLayoutEffect(() => {
    if (!(plan instanceof LinkError)) reportUnopened(plan);
  }, [plan]);

  if (plan instanceof LinkError) return <DeadEnd title={t('link.title')} detail={plan.message} />;
  return <RunView key={attempt} plan={plan} replan={() => setAttempt(attempt + 1)} />;
}
