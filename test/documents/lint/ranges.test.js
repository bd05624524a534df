import { expect, test } from 'vitest';
import { validateDocument } from '../../../src/documents/lint/validate.js';
import { planText } from './example-plan.js';

function marked(text, id) {
  const { line, column, endLine, endColumn } = validateDocument(text).diagnostics.find(({ ruleId }) => ruleId === id);
  expect(endLine).toBe(line);
  return text.split('\n')[line - 1].slice(column - 1, endColumn - 1);
}

test.each([
  ['absolute-path', '- Verify: `cd /Users/ada/api && make` → exit 0', '/Users/ada'],
  ['check-cannot-fail', '- Verify: `echo done` → exit 0', 'echo done'],
  ['check-cannot-fail', '- Verify: `make || true` → exit 0', '|| true'],
  ['check-cannot-fail', '- Verify: `git status` → exit 0', 'git status'],
  ['irreversible-command', '- Verify: `git push` → exit 0', 'git push'],
  ['listed-and-forbidden', '- Files: `a.js`, `lib/x.js`, `b.js`', 'lib/x.js'],
  ['never-exits', '- Verify: `make && npm run dev` → exit 0', 'npm run dev'],
  ['recursive-grep', '- Verify: `make && grep -r old .` → no matches', 'grep -r old .'],
  ['unfilled-gap', '- Change: Set the limit to TBD in the config.', 'TBD'],
  ['unreadable-expectation', '- Verify: `make` → the table looks right', 'the table looks right'],
  ['vague-wording', '- Change: 호출부를 적절히 고친다.', '적절히'],
])('%s marks its words in %j', (id, field, words) => {
  expect(marked(planText({ field, doNot: '- Edit `lib/`' }), id)).toBe(words);
});

test.each([
  ['missing-fix-plan', '**Verdict: REVISE** — see above', 'REVISE'],
  ['conflicting-verdicts', 'Verdict: ACCEPT\n\nVerdict: REJECT, sadly', 'REJECT'],
  ['unclear-verdict', 'Verdict: ACCEPT\n\nFine. Do not merge it yet. Thanks.', 'Do not merge it yet.'],
  ['conflicting-review-ids', 'Review: r-aaaaaa\n\nReview: `r-bbbbbb`\n\nVerdict: ACCEPT', 'r-bbbbbb'],
  ['contradiction', '- [BLOCKER] a.js:1 — it leaks\n\nVerdict: ACCEPT', '[BLOCKER] a.js:1 — it leaks'],
  ['recommended-option', '# Questions\n\n1. Which?\n   - a\n   - b', 'Which?'],
])('%s marks its words in %j', (id, text, words) => {
  expect(marked(text, id)).toBe(words);
});
