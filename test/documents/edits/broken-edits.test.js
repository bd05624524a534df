import { expect, test } from 'vitest';
import { findBrokenEdits } from '../../../src/documents/edits/find-broken-edits.js';
import { validateDocument } from '../../../src/documents/lint/validate.js';
import { planText } from '../lint/example-plan.js';
import { block, fence, step } from './support.js';

test.each([
  [block('a.js', 'a', 'b'), undefined],
  [block('a.js', 'a\n// ...', 'b\n// ...'), undefined],
  [`For example:\n\n${fence('// ...')}`, undefined],
  [block('a.js', 'a', 'b').replace('=======\n', ''), /no `=======`/],
  [block('b.js', 'a', 'b'), /not among/],
  [block('a.js', 'a', '// ... rest unchanged'), /leaves code out/],
  [block('a.js', 'a\nb\nc', '// helpers unchanged'), /leaves code out/],
  [block('a.js', 'a', 'b [cite: 1]'), /citation/],
  ['Rename `a.js` to `../b.js`.', /`\.\.`/],
])('with no file to look at, the fault of %j is %s', (change, message) => {
  const found = findBrokenEdits(step(['a.js'], change)).map((each) => each.message);
  expect(found).toEqual(message ? [expect.stringMatching(message)] : []);
});

test('the warning stands in the block that is broken', () => {
  const blocks = [block('lib/id.js', 'a', 'b'), block('lib/id.js', 'a', '// ... rest unchanged')];
  const text = planText({ field: `- Change:\n\n${blocks.join('\n\n')}\n` });
  const [{ ruleId, line }] = validateDocument(text).diagnostics;
  expect([ruleId, text.split('\n')[line - 1]]).toEqual(['broken-edit', '// ... rest unchanged']);
});
