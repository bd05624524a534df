import fs from 'node:fs';
import path from 'node:path';
import { planToRun, save } from '../documents.js';
import { PLANRELAY, peakMegabytes } from '../measure.js';
import { commitAll } from '../repository.js';

const LINE = 'one of a great many lines of ordinary text, number';
const MEGABYTE = 1e6;

const CASES = [
  { work: 'a check that prints 1 GB', limit: 150, command: `yes '${LINE}' | head -c 1000000000`, megabytes: 1 },
  { work: 'the same in one-letter lines', limit: 150, command: 'yes | head -c 1000000000', megabytes: 1 },
  { work: 'a 100 MB diff', limit: 400, command: 'test -s data.txt', megabytes: 100 },
];

export function measureMemory(folder) {
  return CASES.map(({ work, limit, command, megabytes }, index) => {
    const root = path.join(folder, `repository-${index}`);
    save(root, 'README.md', 'A project.\n');
    commitAll(root);
    // A review leaves out a file over 16 MB.
    for (let done = 0; done < megabytes; done += 10)
      writeLines(path.join(root, `data${done || ''}.txt`), Math.min(megabytes, 10) * MEGABYTE);
    const plan = save(folder, 'plan.md', planToRun('data.txt', command, 1));
    const start = performance.now();
    const peak = peakMegabytes([PLANRELAY, 'run', plan], root);
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const patch = fs.statSync(path.join(root, '.ai-review/diff.patch')).size / MEGABYTE;
    const detail = `\`run\` took ${seconds} s, and wrote a patch of ${patch.toFixed(0)} MB`;
    return { work, target: `${limit} MB`, result: `${peak} MB`, met: peak <= limit, detail };
  });
}

/** Written in pieces: on Linux a child's peak memory starts from that of its parent. */
function writeLines(file, bytes) {
  for (let written = 0; written < bytes; ) {
    const piece = Array.from({ length: 1000 }, (_, index) => `${LINE} ${written + index}\n`).join('');
    fs.appendFileSync(file, piece);
    written += piece.length;
  }
}
