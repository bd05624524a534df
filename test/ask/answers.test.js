import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { buildAnswers } from '../../src/ask/answers.js';
import { repository } from '../support/repository.js';

const question = (text, recommended = 0) => ({ question: text, options: ['Yes', 'No'], recommended });

test('answers go back verbatim, with the files that may be sent', async () => {
  const repo = repository({ '.gitignore': '.env\n', 'src/a.js': 'one\n' });
  const secret = `plum-${randomBytes(4).toString('hex')}`;
  repo.write('.env', `DB_PASSWORD=${secret}\n`);
  const questions = {
    questions: [question('Keep `__init__`?'), question('Migrate?'), question('When?', null)],
    files: ['src/a.js', '.env', '../other'],
  };
  const reply = await buildAnswers(questions, [`No → *never*\nuse ${secret}`, ''], { cwd: repo.at('src') });
  expect(reply.markdown.split('\n\n')).toEqual([
    '# Answers',
    '## 1. Keep `__init__`?',
    '```text\nNo → *never*\nuse [MASKED]\n```',
    '## 2. Migrate?',
    'No answer: go with your recommendation.',
    '## 3. When?',
    'No answer: decide, and say what you assumed.',
    '## File `src/a.js`',
    '```js\none\n```',
    '## Files not sent',
    '- `.env`: ignored by git, or empty\n- `../other`: outside the repository',
    'Now write the Implementation Plan, or further Questions if you still lack facts.\n',
  ]);
  expect(reply).toMatchObject({ attached: ['src/a.js'], masked: ['value from .env (1×)'] });
});

test("the config's token limit binds the files", async () => {
  const repo = repository({ 'planrelay.config.json': '{ "maxTokens": 100 }', 'big.txt': 'a word\n'.repeat(100) });
  const { refused } = await buildAnswers({ questions: [], files: ['big.txt'] }, [], { cwd: repo.root });
  expect(refused).toEqual([{ path: 'big.txt', reason: 'over the token limit' }]);
});
