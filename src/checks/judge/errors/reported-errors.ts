import { hasName, readTestResults } from '../../runners/test-results.js';
import { type Evidence, linesOf, textOf } from '../evidence.js';
import { withoutQuotedSource } from './quoted-source.js';

const ERROR_NAME = /^[\w.]+(?:Error|Exception)$/;
/** In pytest's `FAILED a.py::test_a - KeyError`, the error follows the title. */
const TEST_TITLE =
  /^(?:(?:(?:not )?ok \d|# Subtest:|[✓✔✖✕×●▶] (?!Test suite failed)|\((?:pass|fail)\) |FAIL +\S+ > |\d+\) |_+ ).*|(?:FAILED |ERROR )?\S+\.py::\S+)/;
/** How assertions name an error that they expected, and that was not thrown. */
const AWAITED_ERROR =
  /(?:DID NOT RAISE|Missing expected \w+|instance ?of) \W*(?:class ')?[\w.]+|^[Ee]xpected(?: \w+)?:.*|\b\w+ not raised|\bisinstance\(.*/g;
const HTTP_STATUS = /^[45]\d\d$/;
/** In `assert 200 == 404` the test waited for 404, and did not get it. */
const AWAITED_STATUS =
  /(?:[=!]=|\bto (?:be|equal)|\bwant(?:ed)?:?|^Expected:|^-) \d{3}\b|\bexpected:? <?\d{3}\b(?=.* (?:got|but)\b)/gi;
const NOT_A_WORD = /\W+/;

/** The lines that can say why a command failed: neither quoted source code nor the titles of tests. */
export function errorLinesOf(output: string, { summaries }: Evidence): string[] {
  const lines = linesOf(withoutQuotedSource(output).join('\n'));
  // Outside a test run, `✖ no such table` is the error itself.
  return summaries.length > 0 ? lines.map(withoutTitle) : lines;
}

/** Whether the output reports this error, and does not just mention it. */
export function reportsError(error: string, evidence: Evidence): boolean {
  const lines = errorLinesOf(textOf(evidence, 'either').normalize(), evidence);
  if (HTTP_STATUS.test(error)) return lines.some((line) => line.replace(AWAITED_STATUS, '').includes(error));
  if (!isErrorName(error)) return lines.join('\n').includes(error) || namesFailedTest(error, evidence);
  const wordsOf = (text: string) => ` ${text.split(NOT_A_WORD).join(' ')} `;
  return lines.some(
    (line) => line.includes(error) && wordsOf(withoutAwaitedErrors(withoutTitle(line))).includes(wordsOf(error)),
  );
}

/** `fails with "writes the file"` may give the whole name of the test that is to fail. */
function namesFailedTest(name: string, evidence: Evidence): boolean {
  const results = readTestResults(linesOf(textOf(evidence, 'either').normalize()));
  return results.some((result) => !result.passed && hasName(result, name));
}

export function isErrorName(text: string): boolean {
  return ERROR_NAME.test(text);
}

export function withoutAwaitedErrors(line: string): string {
  return line.replace(AWAITED_ERROR, '');
}

function withoutTitle(line: string): string {
  return line.replace(TEST_TITLE, '');
}
