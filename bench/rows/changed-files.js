import path from 'node:path';
import { planToRun, save } from '../documents.js';
import { listTimes, medianTimes, PLANRELAY, runNode } from '../measure.js';
import { commitAll } from '../repository.js';

const FILE_COUNTS = [1_000, 10_000];
const ROUNDS = 3;

/** Each round edits every file again, verifies one step, and builds a review of all steps so far. */
export function measureChangedFiles(folder) {
  const roots = FILE_COUNTS.map((count) => startRun(folder, count));
  const jobs = FILE_COUNTS.flatMap((count, index) => [
    [`next ${count}`, () => runNode([PLANRELAY, 'next'], roots[index], /PASS/)],
    [`review ${count}`, () => runNode([PLANRELAY, 'review', '--stdout'], roots[index], /Files in the patch/)],
  ]);
  const times = medianTimes(Object.fromEntries(jobs), ROUNDS, (round) => {
    for (const [index, count] of FILE_COUNTS.entries()) saveFiles(roots[index], count, round);
  });
  return ['next', 'review'].map((command) => {
    const [few, many] = FILE_COUNTS.map((count) => `${command} ${count}`);
    const ratio = times[many] / times[few];
    return {
      work: `\`${command}\` with ten times the changed files`,
      target: '12× the time',
      result: `${ratio.toFixed(1)}×`,
      met: ratio <= 12,
      detail: listTimes({ [few]: times[few], [many]: times[many] }),
    };
  });
}

function startRun(folder, count) {
  const root = path.join(folder, `repository-${count}`);
  saveFiles(root, count, 'none');
  commitAll(root);
  runNode([PLANRELAY, 'load', save(folder, 'plan.md', planToRun('src/', 'test -d src', ROUNDS + 2))], root);
  return root;
}

function saveFiles(root, count, round) {
  for (let index = 0; index < count; index += 1) {
    save(root, `src/module-${index % 50}/file-${index}.js`, `export const value${index} = 'round ${round}';\n`);
  }
}
