import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, cli, ENV, repository, saved } from '../support/repository.js';
import { ACCEPT, planText, revise, until } from '../support/runs.js';
import { hasXvfb, startClipboard } from '../support/xvfb.js';

const hasScript = spawnSync('script', ['--version']).status === 0;

/** A scripted executor: it writes what the packet's check looks for. */
const AGENT = `
const packet = require('node:fs').readFileSync(0, 'utf8');
const [, word, file] = /grep -q (\\S+) (\\S+\\.txt)/.exec(packet);
require('node:fs').appendFileSync(file, word + '\\n');
console.log('Status: complete\\nSummary: Wrote it.\\nFiles changed: ' + file);
`;

async function realClipboard() {
  const clipboard = await startClipboard();
  onTestFinished(() => clipboard.stop());
  return clipboard;
}

/** Runs the CLI in a real pseudo-terminal. */
function inTerminal(args, cwd, env) {
  const command = `stty cols 120 rows 50; exec ${process.execPath} ${CLI} ${args}`;
  const child = spawn('script', ['-qefc', command, '/dev/null'], { cwd, env: { ...ENV, ...env } });
  onTestFinished(() => child.kill());
  let [screen, seen] = ['', 0];
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
  });
  const shown = () => stripVTControlCharacters(screen);
  return {
    shown,
    type: (keys) => child.stdin.write(keys),
    ended: once(child, 'exit').then(([status]) => status),
    async waitFor(text) {
      await until(
        () => shown().includes(text, seen),
        () => `"${text}" never came:\n${shown()}`,
      );
      seen = shown().indexOf(text, seen) + text.length;
    },
  };
}

test.runIf(hasXvfb && hasScript)('loop goes through two rounds on a real clipboard', { timeout: 120_000 }, async () => {
  const [repo, clipboard] = [repository(), await realClipboard()];
  await clipboard.copy('a private shopping list');
  const terminal = inTerminal(`loop --agent-command 'node ${saved(AGENT, 'agent.cjs')}'`, repo.root, clipboard.env);
  await terminal.waitFor('watching the clipboard');

  await clipboard.copy(planText([[['no.txt'], 'grep -q declined no.txt']]));
  await terminal.waitFor('Run this plan?');
  terminal.type('\r');
  await terminal.waitFor('watching the clipboard');
  expect(repo.has('no.txt')).toBe(false);

  await clipboard.copy(planText([[['a.txt'], 'grep -q 하나 a.txt']], { goal: '숫자 세기 → 数える' }));
  await terminal.waitFor('grep -q 하나 a.txt');
  await terminal.waitFor('Run this plan?');
  terminal.type('y');
  await terminal.waitFor('Copied .ai-review/review.md');
  expect(await clipboard.paste()).toBe(repo.read('.ai-review/review.md'));
  expect(await clipboard.paste()).toMatch(/숫자 세기 → 数える.*^\+하나$/ms);

  await clipboard.copy('another private note');
  await sleep(1000);
  await clipboard.copy(revise(planText([[['a.txt'], 'grep -q three a.txt']], { goal: 'Go on.' })));
  await terminal.waitFor('Run this plan?');
  terminal.type('y');
  await terminal.waitFor('Copied .ai-review/review.md');
  expect(await clipboard.paste()).toMatch(/^\+three$/m);

  await clipboard.copy(ACCEPT);
  expect(await terminal.ended).toBe(0);
  expect(repo.read('a.txt')).toBe('하나\nthree\n');
  const stored = fs
    .readdirSync(repo.at('.ai-review'), { recursive: true })
    .map((name) => repo.at(`.ai-review/${name}`));
  const texts = stored.filter((file) => fs.statSync(file).isFile()).map((file) => fs.readFileSync(file, 'utf8'));
  expect([terminal.shown(), ...texts].join()).not.toMatch(/private (shopping|note)|declined.*"type"/);
});

test.runIf(hasXvfb)('load reads the clipboard, and review writes it', async () => {
  const [repo, clipboard] = [repository(), await realClipboard()];
  const options = { cwd: repo.root, env: clipboard.env };
  await clipboard.copy(planText(undefined, { goal: '目標 → 목표' }));
  expect(cli(['load'], options).stdout).toContain('STEP 1/2');
  expect(cli(['review'], options).stdout).toContain('Copied .ai-review/review.md');
  expect(await clipboard.paste()).toContain('目標 → 목표');
});

test.runIf(hasScript)(
  'a risky command runs after a yes at a terminal, where a person sees what is running',
  async () => {
    const repo = repository();
    const terminal = inTerminal(`run ${saved(planText([[[], 'sleep 1.2; git reset --hard']]))}`, repo.root);
    await terminal.waitFor('Let these commands run?');
    terminal.type('y');
    await terminal.waitFor('[1 s] step 1: sleep 1.2');
    expect(await terminal.ended).toBe(0);
  },
);

test('loop needs a terminal', () => {
  expect(repository().cli('loop', '--agent-command', 'cat')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs a terminal'),
  });
});
