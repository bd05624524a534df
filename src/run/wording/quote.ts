import { splitAtCode } from '../../documents/markdown/fence.js';

const LINE_START = /^/gm;
/** How a line that planrelay prints about a run begins. */
const OWN_LINE =
  /^\s*(?:NEXT|PASS|FAIL|UNJUDGED|MANUAL|BLOCKED|UNCHANGED|HALTED|(?:NOT )?VERIFIED|ACCEPT|STEP|FINAL|error:)/m;

/** Marks each line as quoted, so that no text of a plan or a command can pass for one of planrelay's own lines. */
export function quote(text: string): string {
  return text.replace(LINE_START, '  | ');
}

/** The same, but code stays as it is, to be copied, unless a line of it looks like one of planrelay's. */
export function quoteProse(text: string): string {
  const write = (part: string, isCode: boolean) => (isCode && !OWN_LINE.test(part) ? part : quote(part));
  return splitAtCode(text)
    .map(({ isCode, rows }) => write(rows.join('\n'), isCode))
    .join('\n');
}
