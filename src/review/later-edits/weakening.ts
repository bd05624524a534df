import { isTestFile } from '../../checks/runners/test-files.js';
import { type FilePatch, pathOf } from '../../workspace/git/read-patch.js';

/** Wider than a runner's conventions: a script that a check runs can be weakened too. */
const TEST_PATH = /(?:^|[/._-])(?:tests?|specs?|snapshots?|fixtures?|expected|golden|checks?|verify|smoke)(?:[/._-]|$)/;
const IMPORT = /^(?:import|from|use|using|#include)\b|\brequire\(/;
const ASSERTION = /\bassert|\bexpect\(/i;
const SKIP_MARK = /\b(?:skip\w*|only|todo|xfail|xit|xtest|xdescribe|ignored?|disabled|pending)\b/i;
/** An early end, a branch that is never taken, or the start of a comment around other lines. */
const DEAD_END = /^(?:return;?$|(?:\w+\.)?exit[ (]0|if \(?false\b|\/\*$|"""$)/i;

export function isTestPath(path: string): boolean {
  return isTestFile(path) || TEST_PATH.test(path);
}

/** Whether a test may demand less after this edit. Adding a case to one does not. */
export function mayWeaken(file: FilePatch): boolean {
  const rows = file.hunks.flat();
  const linesWith = (wanted: string) => rows.filter(({ mark }) => mark === wanted).map(({ text }) => text.trim());
  const added = new Set(linesWith('+'));
  const lost = linesWith('-').filter((line) => line !== '' && !added.has(line) && !IMPORT.test(line));
  if (!isTestPath(file.from ?? pathOf(file))) return lost.some((line) => ASSERTION.test(line));
  if (file.from === null) return false;
  const isSwitchedOff = [...added].some((line) => SKIP_MARK.test(line) || DEAD_END.test(line));
  return lost.length > 0 || isSwitchedOff || file.from !== file.to;
}
