import fs from 'node:fs';
import path from 'node:path';
import { inspectFile } from '../../../workspace/git/working-files.js';

/** A changed file that is also among the dependencies, as after `pip install .`. There it is not taken back. */
export function findInstalledChange(root: string, changed: string[], dependencies: string[]): string | undefined {
  const names = new Set(changed.map((file) => path.basename(file)));
  const suspects = dependencies.filter((file) => names.has(path.basename(file)));
  return changed.find((file) => {
    const own = inspectFile(root, file);
    if (own.kind !== 'file' || own.size === 0) return false;
    return suspects
      .filter((other) => path.basename(other) === path.basename(file) && fs.statSync(other).size === own.size)
      .some((other) => fs.readFileSync(other).equals(fs.readFileSync(path.join(root, file))));
  });
}
