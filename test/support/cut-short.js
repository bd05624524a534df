import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { vi } from 'vitest';
import { folder } from './repository.js';

/** All that makes a change last: a line of the log, a file that is put in place, and one that is removed. */
const LASTING_STEPS = [
  [fs.promises, 'appendFile'],
  [fs.promises, 'rename'],
  [fs, 'renameSync'],
  [fs, 'unlinkSync'],
];

/**
 * Runs `call` once, and returns copies of the repository as a kill before each of its lasting steps would leave it.
 * With `until`, the last copy is the one before the log gets an event of that type. With `every`, it copies only before
 * one step in that many.
 */
export async function cutShort(repo, call, { until, every = 1 } = {}) {
  const roots = [];
  let steps = 0;
  let isOver = false;
  const copy = () => {
    roots.push(folder());
    fs.cpSync(repo.root, roots.at(-1), { recursive: true, filter: (source) => path.basename(source) !== 'locks' });
  };
  const spies = LASTING_STEPS.map(([owner, name]) => {
    const step = owner[name];
    return vi.spyOn(owner, name).mockImplementation((...args) => {
      // An object that nothing names yet makes no difference.
      const isUnnamed = String(args[1]).includes('/objects/');
      const movesNothing = name.startsWith('rename') && !fs.existsSync(args[0]);
      if (!isOver && !isUnnamed && !movesNothing && steps++ % every === 0) copy();
      isOver ||= String(args[1]).includes(`"type":"${until}"`);
      return step(...args);
    });
  });
  syncBuiltinESMExports();
  try {
    await call();
  } finally {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  }
  return roots.map((root) => {
    const at = (name) => path.join(root, name);
    return {
      root,
      read: (name) => fs.readFileSync(at(name), 'utf8'),
      has: (name) => fs.existsSync(at(name)),
      write: (name, content) => fs.writeFileSync(at(name), content),
      call: (command, more) => command({ cwd: root, prove: false, ...more }),
    };
  });
}
