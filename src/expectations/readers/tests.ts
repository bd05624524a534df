import type { Claim, TestTally } from '../claim.js';
import { scan } from '../grammar/scan.js';
import { type Phrase, type Reader, rangeOf } from './phrase.js';

export function countOf(tally: TestTally): (phrase: Phrase) => Claim[] {
  return (phrase) => [{ kind: 'test-count', tally, range: rangeOf(phrase) }];
}

/** `5/5`. */
export function readAllOf(phrase: Phrase): Claim[] | undefined {
  const [passed, total] = phrase.numbers;
  return passed === total ? [...countOf('passed')(phrase), { kind: 'tests-pass', topic: [] }] : undefined;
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
    const topic = topicOf(phrase);
    // A topic such as "updated" is not in the names of the tests.
    if (!scan(topic.join(' ')).mentions('recent')) return [{ kind, topic }];
    return [
      { kind, topic: [] },
      { kind: 'unread', text: phrase.text },
    ];
  };
}

function topicOf({ all }: Phrase): string[] {
  return all('topic').flatMap((words) => words.split(' '));
}
