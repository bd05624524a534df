import { expect, test } from 'vitest';
import { commandBlocks } from '../../src/ask/commands/command-blocks.js';
import { writeMarkdown } from '../../src/documents/markdown/write.js';
import { askArchitect } from '../../src/engine/commands/ask-architect.js';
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
  const { markdown, masked } = await askArchitect('Why?', { cwd: repo.root, run, find: false });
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
