import type { Claim, TestTally } from '../claim.js';
import { scan } from '../grammar/scan.js';
import { leewayOf, namesOf, type Phrase, type Reader, rangeOf } from './phrase.js';

export function countOf(tally: TestTally): (phrase: Phrase) => Claim[] {
  return (phrase) => [{ kind: 'test-count', tally, range: rangeOf(phrase) }, ...leewayOf(phrase)];
}

/** `5/5`. */
export function readAllOf(phrase: Phrase): Claim[] | undefined {
  const [passed, total] = phrase.numbers;
  return passed === total
    ? [...countOf('passed')(phrase), { kind: 'tests-pass', topic: [], unnamed: true }]
    : undefined;
}

/** As in "including 4 new parser tests in `test/a.js`". A run with fewer tests than that cannot hold them. */
export function readNewTests(phrase: Phrase): Claim[] {
  const { has, literals } = phrase;
  const stated = has('number') ? rangeOf(phrase) : { min: 1, max: Infinity };
  const range = has('including') ? { ...stated, max: Infinity } : stated;
  const topic = [...topicOf(phrase), ...(has('inFile') ? [] : literals.map(({ value }) => value))];
  const tests: Claim = {
    kind: 'new-tests',
    range,
    ...(has('fails') && { fail: true }),
    ...(has('inFile') && { file: literals[0]?.value }),
  };
  if (has('fails')) return [{ kind: 'tests-fail', topic }, tests];
  const enough: Claim = { kind: 'test-count', tally: 'passed', range: { min: stated.min, max: Infinity } };
  return [{ kind: 'tests-pass', topic }, ...(has('number') ? [enough] : []), tests];
}

export function namedTests(kind: 'tests-pass' | 'tests-fail'): Reader {
  return (phrase) => {
    const topic = [...topicOf(phrase), ...namesOf(phrase)];
    const count = phrase.has('number') ? countOf(kind === 'tests-pass' ? 'passed' : 'failed')(phrase) : [];
    // A topic such as "updated" is not in the names of the tests.
    // Other tests may run with those that are counted.
    if (!scan(topicOf(phrase).join(' ')).mentions('recent'))
      return [{ kind, topic }, ...count.map((claim): Claim => ({ ...claim, loose: true }))];
    return [
      { kind, topic: [] },
      { kind: 'unread', text: phrase.text },
    ];
  };
}

/** `134 tests across 11 files`. The number of files comes last. */
export function readTestFiles(phrase: Phrase): Claim[] {
  const files = phrase.numbers.at(-1) ?? 0;
  const tests = phrase.numbers.length > 1 ? countOf('total')(phrase) : [];
  return [{ kind: 'tests-pass', topic: [] }, ...tests, { kind: 'test-files', range: { min: files, max: files } }];
}

/** "Lint, `tsc` and the parser tests pass". What has a name of its own must show in the command or its output. */
export function readPartsPass(phrase: Phrase): Claim[] | undefined {
  const { has, text } = phrase;
  const topic = [...topicOf(phrase), ...namesOf(phrase)];
  if (scan(topicOf(phrase).join(' ')).mentions('recent')) return undefined;
  const claims: Claim[] = [has('exit') ? { kind: 'exit', code: 0 } : { kind: 'success' }];
  if (has('tests')) claims.push({ kind: 'tests-pass', topic });
  else if (topic.length > 0) claims.push({ kind: 'tests-pass', topic, unnamed: true }, { kind: 'remark', text });
  if (has('isClean') || has('errors')) claims.push({ kind: 'no-diagnostics', level: 'error' });
  // A warning may come from another of the programs.
  if (has('isClean')) claims.push({ kind: 'no-diagnostics', level: 'warning', loose: true });
  return claims;
}

function topicOf({ all }: Phrase): string[] {
  return all('topic').flatMap((words) => words.split(' '));
}
