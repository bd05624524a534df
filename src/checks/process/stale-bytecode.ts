import fs from 'node:fs';
import path from 'node:path';
import { listEntries } from '../../workspace/git/working-files.js';

/**
 * Removes Python's bytecode of an earlier text of these files. Python goes by a source's size and whole second, so
 * after two quick edits it would run the first.
 */
export function removeStaleBytecode(root: string, files: string[]): void {
  for (const file of files.filter((name) => name.endsWith('.py'))) {
    const source = fs.statSync(path.join(root, file), { throwIfNoEntry: false });
    const cache = path.join(root, path.dirname(file), '__pycache__');
    if (!source || !fs.existsSync(cache)) continue;
    const compiled = (listEntries(cache, '') ?? [])
      .filter((entry) => entry.isFile() && entry.name.startsWith(`${path.basename(file, '.py')}.`))
      .map(({ name }) => path.join(cache, name));
    for (const bytecode of compiled) {
      if (isMistakenForCurrent(bytecode, source)) fs.rmSync(bytecode, { force: true });
    }
  }
}

/** The header holds the source's time at byte 8. */
function isMistakenForCurrent(bytecode: string, source: fs.Stats): boolean {
  if (fs.statSync(bytecode).ctimeMs > source.ctimeMs) return false;
  const bytes = fs.readFileSync(bytecode);
  return bytes.length >= 12 && bytes.readUInt32LE(8) === Math.floor(source.mtimeMs / 1000);
}
