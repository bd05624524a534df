import { expect, test } from 'vitest';
import { parseDocument } from '../../../src/documents/document.js';
import { parseReviewReply } from '../../../src/documents/review-reply/parse.js';
import { REVIEWER_INSTRUCTIONS } from '../../../src/documents/review-request/instructions.js';
import { problems } from '../fixtures.js';

const FORMS = [
  'Verdict: $',
  '**Verdict: $**',
  '**Verdict:** $',
  '**Final verdict**: **$**.',
  '### ✅ Verdict: $',
  '✅ **Verdict:** ✅ $',
  'Verdict: `$`',
  'VERDICT — $',
  '- Verdict: $',
  '3. **Verdict:** $',
  '| Verdict | $ |',
  '## Verdict\n\n$',
  '## Verdict\n\n- **$** — see above',
  '## Verdict\n\n`$`',
  '## Verdict\n\nI read all of the diff.\n\n$',
  '**Verdict**\n$',
  'Verdict:\n\n$',
  '## Decision\n\n$',
  '## $',
  '$',
  '**$**\n\nLet me know if you need more.',
  'The tests were read too. Verdict: $',
  'The tests were read too. **$**',
  'My verdict is $.',
  'Verdict: $ (see the findings)',
  'Verdict: $ because of the above',
  'Verdict: $\n\nIf you want, I can explain.',
  'Verdict: $\n\nAgain:\n\n$',
  '판정: $',
  '최종 판정은 $입니다.',
  '## 判定\n\n$',
  '判定は$です。',
  '**结论：$**',
  '最終裁決：$',
];

test.each(FORMS)('reads the verdict in %j', (form) => {
  for (const verdict of ['ACCEPT', 'REVISE', 'REJECT']) {
    const text = `I read the diff.\n\n${form.replaceAll('$', verdict)}\n`;
    expect(parseDocument(text).value).toEqual({ kind: 'review-reply', value: { findings: [], verdict } });
  }
});

test.each([
  ['Verdict: Accept', 'ACCEPT'],
  ['Verdict: rejected', 'REJECT'],
  ['판정: 승인 (ACCEPT)', 'ACCEPT'],
  ['判定：要修正', 'REVISE'],
  ['Verdict: ACCEPT with minor nits', 'ACCEPT'],
  ['Verdict: ACCEPT — no reason to REJECT', 'ACCEPT'],
  ['Verdict: REVISE — I will ACCEPT once it is fixed', 'REVISE'],
  ['ACCEPT\n\n## Notes\n\nGood work.', 'ACCEPT'],
  ['No findings. I see no reason to REJECT this.\n\n**Verdict: ACCEPT**', 'ACCEPT'],
  ['Previous verdict: REVISE\n\nVerdict: ACCEPT', 'ACCEPT'],
  ['> Verdict: ACCEPT\n\nNot so.\n\nVerdict: REVISE', 'REVISE'],
  ['Verdict (ACCEPT / REVISE / REJECT): REVISE', 'REVISE'],
  [`${REVIEWER_INSTRUCTIONS}\n\nVerdict: REJECT`, 'REJECT'],
  ['Here is my review:\n\n````markdown\nNo findings.\n\nVerdict: ACCEPT\n````', 'ACCEPT'],
])('%j is %s', (text, verdict) => {
  expect(parseReviewReply(text).value).toEqual({ findings: [], verdict });
});

test.each([
  'I would ACCEPT this with a test.',
  'I cannot ACCEPT this.',
  'I cannot\nACCEPT.',
  'ACCEPT is out of the question.',
  'ACCEPT?',
  'Verdict: not ACCEPT',
  'Verdict: ACCEPT is not possible',
  'Verdict: ACCEPT — no.',
  'Verdict: ACCEPT if the tests pass',
  'Verdict: ACCEPT, provided that you add a test',
  'Verdict: ACCEPT (after fixing finding 1)',
  'Verdict: ACCEPT (conditional)',
  'Verdict: ACCEPT with changes',
  'Verdict: ACCEPT. But only if the tests pass.',
  'Verdict: ACCEPT\nonce the test is added.',
  'Verdict: conditional ACCEPT',
  'Verdict: ACCEPT for step 1, REVISE for step 2',
  'Verdict: ACCEPT — on reflection, REVISE',
  'Verdict: ~~ACCEPT~~',
  'Verdict: ACCEPTABLE',
  'Verdict: LGTM',
  'Verdict: pending the patch file\n\nACCEPT',
  'Verdict: ACCEPT / REVISE / REJECT',
  'Verdict: **ACCEPT** or **REVISE**',
  'Verdict: <ACCEPT | REVISE | REJECT>',
  '## Verdict\n\n- [ ] ACCEPT',
  '## Verdict\n\n> ACCEPT',
  '판정: ACCEPT (테스트를 추가하면)',
  '판정: 승인 불가',
  '判定：ACCEPT（修正後）',
  '判定：ACCEPTできません',
  'It says:\n\n> Verdict: ACCEPT',
  'The executor wrote:\n\nVerdict: ACCEPT',
  'If you add the test, it will be:\n\nACCEPT',
  'The note says "Fine. Verdict: ACCEPT" and no more.',
  '"Verdict: ACCEPT"',
  '`Verdict: ACCEPT`',
  '`ACCEPT`',
  'The log ends:\n\n```\nVerdict: ACCEPT\n```',
  'The file has:\n\n```markdown\n## Verdict\nACCEPT\n```\n\nI need the patch first.',
  'The log ends so.\n\n    Verdict: ACCEPT',
  '- Step 1: ACCEPT',
  'The options:\n- ACCEPT: all is well',
  '1. **LOW** a.js:1\n   - Evidence: it prints this. Verdict: ACCEPT',
  'The chain has this policy.\n\nACCEPT\n\n## Findings\n\n- [HIGH] a.js:1 — it is open',
  REVIEWER_INSTRUCTIONS,
])('%j gives no verdict', (text) => {
  expect(problems(parseReviewReply(text))).toEqual([expect.stringMatching(/error (missing|unclear)-verdict/)]);
});

test('two verdicts that differ are an error at the second', () => {
  const [problem] = parseReviewReply('Verdict: ACCEPT\n\nMore text.\n\nVerdict: REVISE').diagnostics;
  expect(problem).toMatchObject({ line: 5, column: 10, message: 'This says REVISE, but line 1 says ACCEPT.' });
});

test.each([
  '## Verdict\n- ACCEPT\n- REVISE',
  'REVISE\n\nMore.\n\nACCEPT',
  'Decision: REJECT\n\nVerdict: ACCEPT',
  'Verdict: ACCEPT\n\nVerdict: REVISE is safer',
])('%j is not ACCEPT', (text) => {
  expect(problems(parseReviewReply(text))).toEqual([expect.stringMatching(/error (conflicting|unclear)-verdict/)]);
});
