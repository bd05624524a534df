import { readExpectation } from '../checks/expectations/expectation.js';

/** Output this short is not cut. */
const SHORT_LINES = 3;
const MOST_LINES = 6;
/** A runner's totals are among its last lines. */
const TAIL_LINES = 15;
const CUT = '…';

const COUNTED = '(?:test|pass|fail|skip|todo|error|warning|example|spec|problem)';
/** `12 passed`, `# pass 12`, `Tests run: 12` or `OK`. A count of zero says nothing that PASS does not. */
const TOTAL = new RegExp(String.raw`\b[1-9]\d* ${COUNTED}|\b${COUNTED}\w*(?: run)?:? +[1-9]|^ok\b(?! \d)`, 'i');

/** The lines of a passing check's output that show its result: the expected text and the totals, or else the end. */
export function cutPassingOutput(output: string, expected: string): string {
  const lines = output.split('\n');
  if (lines.length <= SHORT_LINES) return output;
  const claims = readExpectation(expected);
  const isExpected = (line: string) =>
    claims.some(
      (claim) =>
        (claim.kind === 'text' && line.includes(claim.text)) || (claim.kind === 'pattern' && claim.pattern.test(line)),
    );
  const numbers = [...lines.keys()];
  const stated = numbers.filter((at) => isExpected(lines[at] ?? '')).slice(0, SHORT_LINES);
  const totals = numbers.slice(-TAIL_LINES).filter((at) => TOTAL.test(lines[at] ?? ''));
  const telling = [...stated, ...totals.slice(-MOST_LINES)];
  const kept = new Set(telling.length > 0 ? telling : numbers.slice(-SHORT_LINES));
  return lines
    .flatMap((line, at) => {
      if (kept.has(at)) return line;
      return at === 0 || kept.has(at - 1) ? CUT : [];
    })
    .join('\n');
}
