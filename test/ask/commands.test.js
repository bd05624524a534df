import { expect, test } from 'vitest';
import { commandBlocks } from '../../src/ask/commands/command-blocks.js';
import { writeMarkdown } from '../../src/documents/markdown/write.js';
import { applyPlan } from '../../src/engine/commands/apply-plan.js';
import { askArchitect } from '../../src/engine/commands/ask-architect.js';
import { loadMessage } from '../../src/engine/commands/load-message.js';
import { estimateTokens } from '../../src/text/tokens.js';
import { repository } from '../support/repository.js';

const ran = (output, exitCode = 0) => ({
  command: 'x',
  exitCode,
  ending: `exited with ${exitCode}`,
  output,
  changed: [],
});
const numbered = (count) => Array.from({ length: count }, (_, at) => `row ${at + 1}\n`).join('');

test('a long output keeps its start and end, or its first failure, and leaves a short one whole', () => {
  const failing = `${numbered(900)}TypeError: in the middle\n${numbered(900)}`;
  const text = writeMarkdown(commandBlocks([ran(numbered(5000)), ran('short\n'), ran(failing, 1)], 1200));
  expect(text).toMatch(/row 1\n.*\[… \d+ lines left out for size …\].*row 5000\n.*short.*TypeError: in the middle/s);
  expect(estimateTokens(text)).toBeLessThanOrEqual(1200);
});

test('output is masked, with a secret that the command removes too, and changed files are named', async () => {
  const repo = repository({ '.gitignore': '.env\n', 'a.txt': 'one\n', 'b.txt': '' });
  repo.write('.env', 'KEY=plum-8f3a91c2\n');
  const run = ['cut -d= -f2 .env; : > .env', 'echo two > a.txt; touch c.txt; exit 3'];
  const { markdown, masked } = await askArchitect('Why?', { cwd: repo.root, run, find: false, allowRisky: true });
  expect(markdown).toMatch(
    /exited with 0. It printed:\n\n```text\n\[MASKED\]\n.*exited with 3. It changed `a.txt`, `c.txt`./s,
  );
  expect(masked).toEqual(['value from .env']);
});

test('nothing runs while one command waits for approval', async () => {
  const repo = repository();
  const ask = (allowRisky) =>
    askArchitect('Why?', { cwd: repo.root, run: ['touch ran', 'git reset --hard'], allowRisky });
  await expect(ask(async () => false)).rejects.toThrow('git reset --hard');
  expect(repo.has('ran')).toBe(false);
  await ask(true);
  expect(repo.has('ran')).toBe(true);
});

test('the chat is told what the team requires', async () => {
  const repo = repository({ 'planrelay.config.json': '{ "requiredSections": ["Rollback"] }' });
  expect((await askArchitect('Add a cart.', { cwd: repo.root })).markdown).toContain('these sections: `## Rollback`.');
});

test("the architect's commands wait under load, and run under apply", async () => {
  const repo = repository({ 'a.js': 'const marker = 1;\nthrow new Error("boom");\n' });
  const message = '# Questions\n\n## Commands\n\n- `touch ran`\n- `node a.js`\n\n## Logs\n\n- of the server\n';
  const options = { cwd: repo.root };
  expect((await loadMessage(message, options)).action.reason).toBe('commands_waiting');
  expect((await loadMessage(message, { ...options, runCommands: false })).action.reason).toBe('answers_ready');
  expect(repo.read('.ai-review/answers.md')).toMatch(/"Logs" was not understood.*I did not let these run/s);
  expect((await applyPlan(message.replace('node a.js', 'git reset --hard'), options)).action.reason).toBe(
    'risky_commands',
  );
  expect(repo.has('ran')).toBe(false);

  const { action, notices } = await applyPlan(message, options);
  expect([action.reason, notices[0]]).toEqual(['answers_ready', 'Ran: touch ran (exited with 0, and changed ran)']);
  expect(repo.read('.ai-review/answers.md')).toMatch(/It changed `ran`.*exited with 1.*Error: boom.*const marker = 1/s);
});
