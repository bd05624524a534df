import type { Performed } from '../../run/decide/decision.js';
import type { Tally } from '../../run/notices/hosts.js';
import type { RunReport } from './report.js';

export function tallyOf({ steps }: RunReport, performed: Performed[], durationMs: number): Tally {
  const batches = performed.map(({ agentAnswers = [] }) => agentAnswers);
  const answers = batches.flat();
  const costs = answers.flatMap(({ tokens }) => tokens ?? []);
  const peakWorkers = Math.max(0, ...batches.map(({ length }) => length));
  return {
    steps: steps.length,
    stepsDone: steps.filter(({ status }) => status === 'DONE').length,
    attempts: answers.length,
    retries: answers.length - new Set(answers.map(({ step }) => step)).size,
    peakWorkers,
    workerMs: Array.from({ length: peakWorkers }, (_, worker) =>
      sum(batches.map((batch) => batch[worker]?.durationMs ?? 0)),
    ),
    durationMs: Math.round(durationMs),
    tokens: costs.length > 0 ? sum(costs) : 'unavailable',
  };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
