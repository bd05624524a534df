import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { planToApply, save } from '../documents.js';
import { listTimes, runNode } from '../measure.js';
import { commitAll } from '../repository.js';

const TIMER = fileURLToPath(new URL('../time-job.js', import.meta.url));
const fileName = (index) => `src/module-${index % 25}/file-${index}.js`;

/** One job of three steps, with the proof, through each way in. It has no peer, and so no target. */
export function measureJob(folder) {
  const steps = [1, 2, 3].map((index) => ({
    file: fileName(index),
    before: 'export const value = 0;',
    after: 'export const value = 1;',
    command: `grep -q 1 ${fileName(index)}`,
  }));
  const plan = save(folder, 'plan.md', planToApply(steps));
  return [100, 10_000].flatMap((count) => {
    const root = path.join(folder, `repository-${count}`);
    for (let index = 0; index < count; index += 1) save(root, fileName(index), 'export const value = 0;\n');
    commitAll(root);
    return ['CLI', 'library', 'MCP'].map((host) => {
      const times = JSON.parse(runNode([TIMER, host, plan], root).stdout);
      const total = Object.values(times).reduce((sum, each) => sum + each);
      const work = `a job in ${count.toLocaleString('en')} files, by ${host}`;
      return { work, target: 'none', result: `${(total / 1000).toFixed(1)} s`, met: true, detail: listTimes(times) };
    });
  });
}
