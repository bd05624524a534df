import path from 'node:path';
import { planToRun, save } from '../documents.js';
import { listTimes, medianTimes, PLANRELAY, run, runNode } from '../measure.js';
import { commitAll } from '../repository.js';

const FILE_COUNT = 50_000;
const ROUNDS = 7;
const CHECK = 'test -s notes.txt';

/** Each `next` verifies one step, after a real edit, and shows the step that follows. */
export function measureNext(folder) {
  const root = path.join(folder, 'repository');
  for (let index = 0; index < FILE_COUNT; index += 1) {
    save(root, `src/module-${index % 500}/file-${index}.js`, `export const value = ${index};\n`);
  }
  commitAll(root);
  // Git reads a file again and again until its index is a second newer than the file.
  run('bash', ['-c', 'sleep 2 && git status'], root);
  runNode([PLANRELAY, 'load', save(folder, 'plan.md', planToRun('notes.txt', CHECK, ROUNDS + 2))], root);
  const jobs = {
    next: () => runNode([PLANRELAY, 'next'], root, /PASS/),
    check: () => run('bash', ['-c', CHECK], root),
    node: () => runNode(['-e', '0'], root),
    'git status': () => run('git', ['status'], root),
  };
  const times = medianTimes(jobs, ROUNDS, (round) => save(root, 'notes.txt', `part ${round}\n`));
  const ratio = (times.next - times.check) / (times.node + times['git status']);
  return {
    work: '`next` on 50,000 files, less the check',
    target: '4× (`node -e 0` + `git status`)',
    result: `${ratio.toFixed(2)}×`,
    met: ratio <= 4,
    detail: listTimes(times),
  };
}
