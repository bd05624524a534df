import { describe, expect, test } from 'vitest';
import { judgeCheck } from '../../../src/checks/judge/judge-check.js';
import { validateDocument } from '../../../src/documents/lint/validate.js';
import { numbered, planText } from './example-plan.js';

const verify = (command, expected = 'exit 0') => ({ field: `- Verify: \`${command}\` → ${expected}` });
const change = (text) => ({ field: `- Change: ${text}` });
const steps = (...labels) => ({ headings: labels.map((label) => `### Step ${label}: Do it`) });
const forbidding = (item) => ({ doNot: `- ${item}` });

const CASES = {
  'absolute-path': {
    reports: [
      verify('pytest /home/ada/shop/tests'),
      verify('cd /path/to/repo && make'),
      verify('node C:\\Users\\ada\\run.js'),
      verify('cd ~/projects/shop && npm test'),
      verify('grep -c x /home/ada/a.js'),
      verify('grep -c /home/ada /home/ada/a.js'),
    ],
    accepts: [
      verify('node /usr/lib/a.js > /dev/null 2> /tmp/log'),
      verify('curl http://localhost:3000/home/feed'),
      verify('test -f src/home/page.ts'),
      verify('test -f ~/.config/shop/shop.json'),
      verify('grep -rn "/home/ada" src', 'no matches'),
      verify('grep -c ~/components src/app.ts', 'prints 1'),
    ],
  },
  'check-cannot-fail': {
    reports: [
      verify('true'),
      verify('echo ok', 'prints ok'),
      verify('npm test || echo failed'),
      verify('npm test; true'),
      verify('npm test; echo done'),
      verify('npm test; exit 0'),
      verify('git diff --stat'),
    ],
    accepts: [
      verify('test -f a.txt && echo ok'),
      verify('test -f a.txt && echo ok || echo missing', 'prints ok'),
      verify('echo "$(node -p 1+1)"', 'prints 2'),
      verify('grep -c old a.txt || true', 'prints 0'),
      verify('npm test || { echo failed; exit 1; }'),
      verify('set -e; npm test; echo done'),
      verify('npm test || exit 1; echo done'),
      verify('git diff --exit-code'),
      verify('git status --short', 'no output'),
      verify('ls dist/index.js'),
    ],
  },
  'irreversible-command': {
    reports: [verify('npm test && git push origin main')],
    accepts: [verify('grep -c "git push" README.md'), change('Document `git push --force`.')],
  },
  'listed-and-forbidden': {
    reports: [forbidding('`lib/id.js`'), forbidding('Modify `lib/**/*.js`')],
    accepts: [
      forbidding('Modify existing files in `lib/`'),
      forbidding('Reformat `lib/id.js`'),
      forbidding('Rename `lib/id.js`'),
      forbidding('Edit `lib/` except `lib/id.js`'),
    ],
  },
  'never-exits': {
    reports: [
      verify('cd web && pnpm --filter app dev'),
      verify('npx jest --watchAll'),
      verify('npx tsc -w'),
      verify('python3 -m http.server 8000'),
      verify('docker compose up'),
      verify('./gradlew bootRun'),
      verify('mvn -q spring-boot:run'),
      verify('tail -f app.log'),
      verify('npx playwright test --ui'),
    ],
    accepts: [
      verify('npm run dev & sleep 3; curl -f localhost:3000'),
      verify('timeout 5 npm start', 'exit 124'),
      verify('npx jest --watchAll=false'),
      verify('npx vite build'),
      verify('npx vitest'),
      verify('docker compose up -d'),
      verify('npm run dev-check'),
      verify('npm run dev:check'),
      verify('grep -c -- --watch package.json'),
    ],
  },
  'recursive-grep': {
    reports: [
      verify('grep -R old'),
      verify('! grep -rniE "old|older" ./'),
      verify('grep -r --include=*.md old .'),
      verify('grep -r -A 2 --exclude-dir dist old'),
    ],
    accepts: [
      verify('grep -r --exclude-dir=.ai-review old .'),
      verify('grep -r --include="*.ts" old .'),
      verify('cd src && grep -r old .'),
      verify('grep -r . src'),
      verify('grep -r --exclude-dir=".*" old .'),
      verify('git grep old'),
      verify('rg old'),
    ],
  },
  'step-count': {
    reports: [{ headings: numbered(2), field: '- Files: `a.js`, `b.js`, `c.js`' }, { headings: numbered(11) }],
    accepts: [
      { headings: numbered(1) },
      { headings: numbered(2), field: '- Files: `a.js`, `b.js`' },
      { headings: numbered(3) },
      { headings: numbered(10) },
    ],
  },
  'step-numbering': {
    reports: [steps(1, 2, 2), steps(2, 3, 4), steps(1, 3, 4, 5)],
    accepts: [steps(0, 1, 2), steps(1, '2a', '2b', 3)],
  },
  'unfilled-gap': {
    reports: [
      change('Set the limit to ???'),
      change('上限為 {未填}'),
      change('한도는 미정'),
      change('Set the limit: TODO'),
      change('Set it to <your value here>.'),
      verify('npm test', 'TBD'),
    ],
    accepts: [
      change('Return Array<T> from <List items={items} /> for /users/{id}.'),
      change('Remove the TODO comment, and replace "TBD" with `TBC`.'),
      change('未定義の値を除く。'),
      change('Add an [Insert] button.'),
      verify('grep -c TBD notes.md', 'prints 0'),
    ],
  },
  'unreadable-expectation': {
    reports: [verify('npm test', '2 passed, and the log looks sensible')],
    accepts: [verify('npm test', '/ok \\d+/'), { field: '- Verify: Open the page and look at the header' }],
  },
  'vague-wording': {
    reports: [
      change('Handle errors as appropriate.'),
      change('If needed, add a cache.'),
      change('Add appropriate error handling.'),
      change('Update the callers when needed.'),
      change('Handle errors appropriately.'),
      change('오류를 적절하게 처리한다.'),
      change('エラーを適宜処理する。'),
      change('视情况添加缓存。'),
    ],
    accepts: [
      change('Print "retry as needed" and `if necessary`.'),
      change('Add this.\n  ```js\n  // Grows as needed.\n  ```'),
      change('Escape it as needed by RFC 3986.'),
      change('Keep the type appropriately broad: `string`.'),
      change('拒绝不适当的值。'),
    ],
  },
};

test('the warning of an unquoted line says what the judge does with it, and its hint ends the warning', () => {
  const warn = (expected) => validateDocument(planText(verify('git status -s', expected))).diagnostics;
  const judge = (expected, stdout) =>
    judgeCheck({ command: 'git status -s', expected }, { exitCode: 0, stdout, stderr: '' }).status;
  const [{ message, hint }] = warn('prints ?? a.md');
  expect(message).toContain('passes only if the output has the line "?? a.md"');
  expect([judge('prints ?? a.md', '?? a.md'), judge('prints ?? a.md', '?? b.md')]).toEqual(['PASS', 'UNJUDGED']);
  const quoted = hint.slice(hint.indexOf('prints'));
  expect([warn(quoted), judge(quoted, '?? a.md'), judge(quoted, '?? b.md')]).toEqual([[], 'PASS', 'FAIL']);
});

describe.each(Object.entries(CASES))('%s', (id, { reports, accepts }) => {
  const hits = (parts) => validateDocument(planText(parts)).diagnostics.filter(({ ruleId }) => ruleId === id);

  test.each(reports)('reports %j once', (parts) => {
    expect(hits(parts)).toHaveLength(1);
  });

  test.each(accepts)('accepts %j', (parts) => {
    expect(validateDocument(planText(parts)).ok).toBe(true);
    expect(hits(parts)).toEqual([]);
  });
});
