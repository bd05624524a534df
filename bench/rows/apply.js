import path from 'node:path';
import { planToApply, save } from '../documents.js';
import { listTimes, medianTimes, PLANRELAY, run, runNode } from '../measure.js';
import { commitAll } from '../repository.js';

const FILE_COUNT = 1000;
const STEPS = 20;
const fileName = (index) => `src/module-${index % 25}/file-${index}.js`;

/** All that `apply` does counts against its steps: starting, loading the plan, Final acceptance and the review. */
export function measureApply(folder) {
  const root = path.join(folder, 'repository');
  for (let index = 0; index < FILE_COUNT; index += 1) save(root, fileName(index), 'export const value = 0;\n');
  commitAll(root);
  const steps = Array.from({ length: STEPS }, (_, index) => ({
    file: fileName(index),
    before: 'export const value = 0;',
    after: 'export const value = 1;',
    command: `grep -q 1 ${fileName(index)}`,
  }));
  const plan = save(folder, 'plan.md', planToApply(steps));
  const jobs = {
    apply: () => runNode([PLANRELAY, 'apply', plan, '--no-prove'], root, /VERIFIED/),
    checks: () => steps.map(({ command }) => run('bash', ['-c', command], root)),
  };
  const startAgain = () => run('bash', ['-c', 'rm -rf .ai-review && git reset --hard && sleep 2 && git status'], root);
  const times = medianTimes(jobs, 5, startAgain);
  const perStep = (times.apply - times.checks) / STEPS;
  return {
    work: `\`apply\` in ${FILE_COUNT.toLocaleString('en')} files, for each of ${STEPS} steps, less its check`,
    target: '150 ms',
    result: `${perStep.toFixed(0)} ms`,
    met: perStep <= 150,
    detail: listTimes(times),
  };
}
