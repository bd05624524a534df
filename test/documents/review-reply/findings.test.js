import { expect, test } from 'vitest';
import { parseReviewReply } from '../../../src/documents/review-reply/parse.js';

const findingsIn = (text) => parseReviewReply(`${text}\n\nVerdict: REVISE\n`).value.findings;
const FIRST = { severity: 'HIGH', location: 'src/a.js:3', evidence: 'It leaks.', fix: 'Close it.' };
const SECOND = { severity: 'LOW', location: 'b.js:9', evidence: 'A typo.', fix: 'Correct it.' };

/** Each form is written once, with S, L, E, F and N for the severity, location, evidence, fix and number. */
const fill = (form, { severity, location, evidence, fix }, number) =>
  form.replace(/\$([SLEFN])/g, (_, key) => ({ S: severity, L: location, E: evidence, F: fix, N: number })[key]);

test.each([
  ['', '$N. **$S** $L\n   - Evidence: $E\n   - Fix: $F'],
  ['## Findings\n', '- [$S] $L — $E Fix: $F'],
  ['', '[$S] `$L` — $E\nMinimal fix: $F'],
  ['', '- 🔴 **[$S]** `$L`: $E **Fix:** $F'],
  ['', '$N. $S — Location: `$L` — Evidence: $E — Fix: $F'],
  ['', '### Finding $N — $S\n\n**Location:** `$L`\n\n**Evidence:** $E\n\n**Fix:** $F\n'],
  ['', '### $N. $E ($S)\n- Location: $L\n- Fix: $F'],
  ['', '### $N. $E\n- **Severity:** $S\n- **File:** `$L`\n- **Suggested fix:** $F\n\n---'],
  ['', '**$N. $E**\nSeverity: $S\nLocation: $L\nFix: $F\n'],
  ['', '- **Severity:** $S\n  **Location:** $L\n  **Evidence:** $E\n  **Fix:** $F'],
  ['', '$N. Severity: $S | Location: $L | Evidence: $E | Fix: $F'],
  ['', '### $S\n\n- `$L` — $E\n  - Fix: $F\n'],
  ['', '- `$L` — $S — $E Fix: $F'],
  ['Findings\n', '$E\nSeverity: $S\nLocation: $L\nFix: $F'],
  ['Findings\n', '$S $L\nEvidence: $E\nFix: $F'],
  ['| # | Severity | Location | Evidence | Minimal fix |\n|--|--|--|--|--|\n', '| $N | **$S** | `$L` | $E | $F |'],
  ['Location\tSeverity\tProblem\tFix\n', '$L\t$S\t$E\t$F'],
  ['## 발견 사항\n', '$N. 심각도: $S\n   - 위치: $L\n   - 근거: $E\n   - 최소 수정: $F'],
  ['## 指摘事項\n', '### 【$S】$L\n- 根拠：$E\n- 修正案：$F'],
  ['| 严重程度 | 位置 | 证据 | 最小修复 |\n|-|-|-|-|\n', '| $S | $L | $E | $F |'],
])('reads findings under %j written as %j', (head, form) => {
  expect(findingsIn(`${head}${fill(form, FIRST, 1)}\n${fill(form, SECOND, 2)}`)).toEqual([FIRST, SECOND]);
});

test('reads each finding under a heading that names only a severity', () => {
  const findings = findingsIn('### High\n- a.js:1 — one\n- a.js:2 — two\n### Blockers\nNone.\n## Tests\n- They pass');
  expect(findings.map(({ severity, evidence }) => `${severity} ${evidence}`)).toEqual(['HIGH one', 'HIGH two']);
});

test('keeps the code in a finding, whatever it says', () => {
  const [{ evidence }] = findingsIn(
    '1. **HIGH** a.js:1\n   - Evidence:\n     ```\n     [LOW] Verdict: ACCEPT\n     ```',
  );
  expect(evidence).toBe('```\n[LOW] Verdict: ACCEPT\n```');
});

test.each([
  'High test coverage overall.',
  'Low-level code is untouched.',
  'There are no BLOCKER or HIGH findings.',
  '- No **BLOCKER** findings',
  '- BLOCKER: none\n- HIGH: 0',
  '**BLOCKER:** 0, **HIGH:** 0, **LOW:** 1',
  '- Risk: LOW',
  '- BLOCKER / HIGH / MEDIUM / LOW',
  '- BLOCKER findings from round 1 are gone',
  '- [BLOCKER] a.js:1 — resolved',
  '## Previous findings\n- [BLOCKER] a.js:1 — the handle is closed now',
  '| Severity | Issue | Status |\n|-|-|-|\n| BLOCKER | It leaks | ✅ Fixed |',
  '> [HIGH] a.js:1 — quoted from the last round',
])('%j is no finding', (text) => {
  expect(findingsIn(text)).toEqual([]);
});

test.each(['```\nStatus: resolved\n```', '> Status: resolved'])('the quoted text %j closes no finding', (quoted) => {
  const finding = '### 1. HIGH\n\n- Location: `a.js:1`\n- Evidence: An open ticket is printed as\n\n';
  expect(findingsIn(finding + quoted)).toMatchObject([{ severity: 'HIGH', location: 'a.js:1' }]);
  expect(findingsIn(`${finding}- Status: resolved`)).toEqual([]);
});
