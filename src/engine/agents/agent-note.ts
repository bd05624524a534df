import { posix } from 'node:path';
import { codeSpan } from '../../documents/markdown/write.js';
import type { WorkResult } from '../../documents/work-result/schema.js';
import type { ExecutorNote } from '../../run/decide/request.js';
import { nameOf } from '../../run/progress/phase.js';
import { findUnchanged, matchPlanPaths } from '../../run/progress/scope.js';
import type { Work } from '../../run/progress/stage-work.js';
import type { RunState } from '../../run/state.js';
import { cutText } from '../../text/cut-text.js';
import { listPaths } from '../../text/paths/list-paths.js';

const MAX_PART_CHARACTERS = 1_500;

/**
 * The agent's result as a note. It explains a change outside the step only once the agent has been told of that
 * change and names the file in its summary: merely listing a file is no reason.
 */
export function noteOf(result: WorkResult | null, work: Work): ExecutorNote | undefined {
  if (!result) {
    const isManual = work.verify.some(({ command }) => command === null);
    return isManual
      ? { text: 'The agent gave no account of the manual check.', explains: [], excusesUnchanged: false }
      : undefined;
  }
  const parts = {
    Summary: result.summary,
    Validation: result.validation,
    Risks: result.risks,
    'Decision requested': result.decisionRequested,
  };
  const said = Object.entries(parts).flatMap(([label, text]) =>
    text === '' ? [] : [`${label}: ${cutText(text, MAX_PART_CHARACTERS)}`],
  );
  const wasTold = work.obstacle?.kind === 'scope' ? work.obstacle.outside : [];
  return {
    text: [`the agent reports ${result.status}.`, ...said].join('\n'),
    excusesUnchanged: work.obstacle?.kind === 'unchanged' && result.summary !== '',
    explains: wasTold.filter((path) => result.summary.includes(posix.relative(`/${work.workdir}`, `/${path}`))),
  };
}

/** Where the agent's result and the files that `changed` differ. */
export function findDiscrepancies(state: RunState, work: Work, result: WorkResult, changed: string[]): string[] {
  const { filesChanged } = result;
  const isReported = matchPlanPaths(state, filesChanged ?? []);
  const unmentioned = filesChanged === null ? [] : changed.filter((path) => !isReported(path));
  const untouched = findUnchanged(state, filesChanged ?? [], changed);
  return [
    unmentioned.length > 0 && `changed files that it did not report: ${listPaths(unmentioned, codeSpan)}`,
    untouched.length > 0 && `reported files that it did not change: ${listPaths(untouched, codeSpan)}`,
  ].flatMap((text) => (text ? [`${nameOf(work)}: the agent ${text}`] : []));
}
