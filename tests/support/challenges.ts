import { challengeHash } from '../../src/app/navigation/challenge-link';
import { createHistory } from '../../src/runtime/score-history';
import type { RunRecord } from '../../src/storage/records';

export const SITE = 'https://a-fairly-long-user-name.github.io/pocket-arcade/index.html';

/** The link that a run's result shares. With no history, its score rose in a straight line. */
export const challengeTo = (run: RunRecord, history = createHistory()) =>
  challengeHash(run, history, SITE);
