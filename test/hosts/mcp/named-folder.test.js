import fs from 'node:fs';
import { expect, test } from 'vitest';
import { planText } from '../../support/plans.js';
import { repository } from '../../support/repository.js';
import { connect } from './client.js';

async function shopServer() {
  const repo = repository({ 'shop/n.txt': 'one\n', 'shopping/list.txt': 'Alice 1\n', 'hr/pay.csv': 'Alice 91\n' });
  fs.symlinkSync('../hr/pay.csv', repo.at('shop/link.csv'));
  repo.commitAll();
  return { repo, ...(await connect(repo.at('shop'))) };
}

const appending = (file, check = 'test -s shop/n.txt') =>
  planText([[[file], check]], { change: `Append to \`${file}\`:\n\n\`\`\`\ntwo\n\`\`\`\n` });

test('a server shows only the folder that it was given, however it is asked', async () => {
  const { call, load } = await shopServer();
  const files = ['hr/pay.csv', 'shop/../hr/pay.csv', 'shop/link.csv', 'shopping', '**/*', 'shop/n.txt'];
  for (const wanted of [{ files }, { goal: 'Pay Alice', files, searches: ['Alice'] }]) {
    const read = await call('read', wanted);
    expect(read.attached).toEqual(['shop/n.txt']);
    expect(read.refused).toContainEqual({ path: 'hr/pay.csv', reason: 'outside the folder shop' });
    expect(read.text).not.toMatch(/Alice \d/);
  }
  const answers = await load('# Questions\n\n## Files\n\n- `hr/pay.csv`\n');
  expect(answers.text).toContain('outside the folder shop');
  expect((await call('run', { commands: ['git grep Alice'] })).action.reason).toBe('risky_commands');
  expect((await load(appending('shop/n.txt', 'cat hr/*'))).action.reason).toBe('risky_commands');
});

test.each(['hr/pay.csv', 'shop/link.csv', 'new.txt'])('it does not edit %s', async (file) => {
  const { repo, call, load } = await shopServer();
  await load(appending(file));
  const { text } = await call('apply');
  expect(text).toContain('leads outside the folder shop');
  expect([text.includes('Alice'), repo.git('status', '--short')]).toEqual([false, '']);
});

test('it edits inside, and its review only names what changed elsewhere', async () => {
  const { repo, call, load } = await shopServer();
  await load(appending('shop/n.txt'));
  await call('apply');
  repo.write('hr/pay.csv', 'Alice 92\n');
  const { text } = await call('review');
  expect(text).toContain('+two');
  expect(text).toMatch(/outside the folder that the MCP server was given: .*hr\/pay\.csv/);
  expect(text).not.toContain('Alice');
});
