import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeStep } from '../../../src/documents/edits/place-step.js';
import { parsePlan, renderEdits, renderPlan, resolveEdits } from '../../../src/documents.js';
import { seeded } from '../../support/effort.js';
import { reader, step, textsOf } from './support.js';

const TRICKY = [
  ...['', '  indented', '\ttab', '```', '````md', '~~~', '=======', '<<<<<<< SEARCH', '>>>>>>> REPLACE', '...'],
  ...['// ... rest unchanged', '// a.md', 'a.md', '*** Begin Patch', '--- a/a.md', '+++ b/a.md', '@@', '[cite: 1]'],
  ...['- Verify: `true` → exit 0', '### Step 2: More', 'Execute `ls`.', '“curly”\u00A0$&', 'Run it:', '한글'],
];
const text = fc
  .array(fc.constantFrom(...TRICKY), { maxLength: 6 })
  .map((lines) => lines.map((line) => `${line}\n`).join(''));

/** The step as it comes out of a plan that was written and read. */
function throughPlan(files, edits) {
  const steps = [{ ...step(files, renderEdits(edits)), verify: [{ command: 'ls', expected: 'exit 0' }] }];
  const plan = { goal: 'Go.', context: '', doNot: [], steps, finalAcceptance: [], stopConditions: [] };
  return parsePlan(renderPlan(plan)).value.steps[0];
}

test('any text is created, overwritten, appended and replaced as it was given', () => {
  fc.assert(
    fc.property(text, text, text, text, text, (created, unended, whole, added, fresh) => {
      const edits = [
        { kind: 'create', path: 'a.md', text: created },
        { kind: 'create', path: 'my notes', text: `${unended}end` },
        { kind: 'overwrite', path: 'b.js', text: whole },
        { kind: 'append', path: 'c.txt', text: `more\n${added}` },
        { kind: 'replace', path: 'd.py', search: 'old\n', replace: fresh },
      ];
      const disk = { 'b.js': 'one\ntwo\n', 'c.txt': 'first\n', 'd.py': 'old\n' };
      const { files, problems } = resolveEdits(
        throughPlan(
          edits.map(({ path }) => path),
          edits,
        ),
        reader(disk),
      );
      expect(problems).toEqual([]);
      expect(files.map((file) => file.text)).toEqual([created, `${unended}end`, whole, `first\nmore\n${added}`, fresh]);
    }),
    seeded(23, 40),
  );
});

test('the edits that are sentences come back too', () => {
  const command = 'echo `date` (now). Done';
  const edits = [
    { kind: 'replace-every', search: 'a`b', replace: 'f(x). Y' },
    { kind: 'rename', path: 'justfile', to: 'new name.txt' },
    { kind: 'delete', path: 'gone' },
    { kind: 'execute', command },
  ];
  const read = throughPlan(['justfile', 'new name.txt', 'gone'], edits);
  const placement = placeStep(
    { ...read, executed: { count: 0, changed: [] } },
    reader({ justfile: 'a`b\n', gone: '' }),
  );
  expect(textsOf(placement)).toEqual({ justfile: null, 'new name.txt': 'f(x). Y\n', gone: null });
  expect(placement.command).toBe(command);
});

test.each([
  { kind: 'replace', path: 'a', search: '\n', replace: 'x' },
  { kind: 'create', path: 'a', text: 'x\r\ny\n' },
  { kind: 'execute', command: 'one\ntwo' },
  { kind: 'delete', path: 'a`.\n\nExecute `b' },
])('%j is refused, as it would read back otherwise', (edit) => {
  expect(() => renderEdits([edit])).toThrow(expect.objectContaining({ code: 'UNRENDERABLE' }));
});

test.each(['@echo off\r\n\r\nexit\r\n', 'a,b\r\n1,2', '\r\n'])('a new file keeps the CRLF of %j', (text) => {
  const created = throughPlan(['a.txt'], [{ kind: 'create', path: 'a.txt', text }]);
  expect(resolveEdits(created, () => null).files).toEqual([{ path: 'a.txt', text }]);
});
