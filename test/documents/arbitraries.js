import fc from 'fast-check';
import { seeded } from '../support/effort.js';

/** Pieces of every document's own syntax, and of what the reader cleans out of a paste. */
const PIECES = [
  ...[
    '`',
    '``',
    '```',
    '````',
    '~~~',
    '```diff',
    '``\u200b`',
    '→',
    ' -> ',
    ' — ',
    ': ',
    '：',
    '(',
    ')',
    '"',
    '**',
    '|',
    '\\',
  ],
  ...[
    '# ',
    '## Diff',
    '## Goal',
    'Step results',
    'Verification',
    '- ',
    '1. ',
    '> ',
    '---',
    '[x] ',
    '#',
    ' ',
    '  ',
    '\t',
  ],
  ...['Step 2', ') → DONE', ' → FAIL', ' / PASS', '(exit 3)', 'Expected: ', 'Output:', 'Note: ', 'Observed: ', 'None'],
  ...['Verdict: ACCEPT', 'REJECT', '[HIGH] ', 'Fix: ', 'Status: blocked', '(recommended)', 'Files: ', '## Rules', '?'],
  ...[
    'Result: PASS',
    'Status: DONE',
    '$ ',
    'Options: ',
    ' / ',
    'I recommend ',
    'Assumptions',
    'Let me know',
    '<think>',
  ],
  ...['Do not merge', 'resolved', '✅', 'Previous findings', 'files:', 'Severity: LOW', 'Question 1', 'said:'],
  ...['\u00a0', '\u200b', '\ufeff', '\u2028', '•', ':contentReference[a]{b}', 'Copy code', '<title>', '\u001b[31m'],
  ...['src/__init__.py', 'npm test', 'word', 'a', '한글', '日本語', '验证', '😀'],
];

const joined = (pieces, minLength = 0) =>
  fc.array(fc.constantFrom(...pieces), { minLength, maxLength: 7 }).map((parts) => parts.join(''));

export const line = joined(PIECES);
export const path = joined(PIECES, 1);
export const text = joined([...PIECES, ...Array(12).fill('\n'), '\n\n', '\r\n', '\r']);
export const someText = text.filter((value) => value !== '');
export const few = (arbitrary, maxLength = 3) => fc.array(arbitrary, { maxLength });

/** Plain objects, in which the keys of `optional` may be absent. */
export const record = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });

export const RUNS = seeded(20261, 60);

export const PLAN = {
  goal: 'Refuse rates above 100.',
  context: 'Fixes finding 1.',
  doNot: ['Add a dependency'],
  steps: [
    {
      title: 'Check the rate',
      files: ['src/price.js'],
      change: 'Add this.\n```js\nif (rate > 100) throw new RangeError();\n```',
      verify: [{ command: 'node --test', expected: '3 passed' }],
    },
  ],
  finalAcceptance: [{ command: 'npm test', expected: 'exit 0' }],
  stopConditions: ['A caller passes a rate above 100'],
};
