import type { Block } from '../../markdown/block.js';
import { VERBATIM } from '../../markdown/slice.js';
import { maskQuotes } from './arrow.js';
import { readPlanLabel } from './label.js';
import { addTitledResult, isPlainSuccess, readResult, statesResult } from './result.js';
import type { Check } from './schema.js';

const COMMENT_MARK = /(?<!\S)#/;
const MARKED_RESULT = /^(?:expect|should|must|→|=>|->)/i;
/** After this, a `#` may be in another language's code. */
const FOREIGN_TEXT = /<<|"|(?<!\w)'/;

/** An empty result means success, which is wrong where a comment, the label of its `first` block or a caption says more. */
export function addImpliedResult(check: Check, first: Block | undefined, caption: Block | undefined): void {
  if (check.command === null || !first || first.info === VERBATIM) return;
  check.expected ||= readCommentedResult(check.command);
  addLabelledResult(check, first);
  if (caption) addLabelledResult(check, caption);
}

/** Gives a check the result that the label of `line` states, as `Verify (should fail):` does. */
export function addLabelledResult(check: Check, line: Block): void {
  if (check.command === null || line.kind === 'code') return;
  const label = readPlanLabel(line.text);
  if (label) check.expected = addTitledResult(check.expected, line.text.slice(0, label.length).trim());
}

/** The result that a command states in comments, as in `npm test  # 4 passed`. */
function readCommentedResult(script: string): string {
  if (!script.includes('#')) return '';
  const lines = script.split('\n').map(splitComment);
  const last = lines.findLastIndex(({ code }) => code !== '');
  const isAllShell = !lines.some(({ code }) => FOREIGN_TEXT.test(code));
  const results = lines.flatMap(({ code, comment }, at) => {
    const followsCommand = at >= last || (code !== '' && isAllShell);
    if (!MARKED_RESULT.test(comment) && !(followsCommand && statesResult(comment))) return [];
    const result = readResult(comment);
    // The judge sees the script as a whole, so what one earlier line should do is left to a reader.
    return code !== '' && at < last && !isPlainSuccess(result) ? [`line ${at + 1}: ${result}`] : [result];
  });
  return results.join('; ');
}

function splitComment(line: string): { code: string; comment: string } {
  const masked = maskQuotes(line);
  const start = masked.search(COMMENT_MARK);
  if (start < 0) return { code: masked.trim(), comment: '' };
  return { code: masked.slice(0, start).trim(), comment: line.slice(start + 1).trim() };
}
