import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { cli, repository, saved } from '../../support/repository.js';
import { ACCEPT, planText, revise } from '../../support/runs.js';
import { hasScript, inTerminal } from '../../support/terminal.js';
import { hasXvfb, startClipboard } from '../../support/xvfb.js';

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

test.runIf(hasXvfb && hasScript)('loop goes through two rounds on a real clipboard', { timeout: 120_000 }, async () => {
  const [repo, clipboard] = [repository(), await realClipboard()];
  await clipboard.copy('a private shopping list');
  const terminal = inTerminal(
    `loop Count --agent-command 'node ${saved(AGENT, 'agent.cjs')}'`,
    repo.root,
    clipboard.env,
  );
  await terminal.waitFor('planrelay is watching for it');
  expect(await clipboard.paste()).toBe(repo.read('.ai-review/ask.md'));

  await clipboard.copy(planText([[['no.txt'], 'grep -q declined no.txt']]));
  await terminal.waitFor('Run this plan?');
  terminal.type('\r');
  await terminal.waitFor('Why not?');
  terminal.type('\r');
  await terminal.waitFor('watching the clipboard');
  expect([repo.has('no.txt'), repo.has('.ai-review/refusal.md')]).toEqual([false, false]);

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

test.runIf(hasXvfb && hasScript)(
  'with no agent, loop shows the diff and the commands, and asks once',
  { timeout: 60_000 },
  async () => {
    const [repo, clipboard] = [repository({ 'a.txt': 'zero\n' }), await realClipboard()];
    const editTo = (word) =>
      planText([[['a.txt'], `grep -q ${word} a.txt`]], {
        change: `In \`a.txt\`:\n\n\`\`\`\n<<<<<<< SEARCH\nzero\n=======\n${word}\n>>>>>>> REPLACE\n\`\`\`\n`,
      });
    await clipboard.copy(editTo('uno'));
    const terminal = inTerminal('loop', repo.root, clipboard.env);
    await terminal.waitFor('Write these edits and run this plan?');
    terminal.type('n');
    await terminal.waitFor('Why not?');
    terminal.type('Write it in English. DB_PASSWORD=Xk29vLq8ZpT4\r');
    await terminal.waitFor('Copied .ai-review/refusal.md');
    expect(await clipboard.paste()).toMatch(/I declined.*Write it in English. DB_PASSWORD=\[MASKED\]/s);
    expect([repo.read('a.txt'), repo.cli('status', '--json').json.phase]).toEqual(['zero\n', 'idle']);

    await clipboard.copy(editTo('one'));
    for (const text of ['-zero', '+one', 'grep -q one a.txt', 'test -d .', 'Write these edits'])
      await terminal.waitFor(text);
    expect(repo.read('a.txt')).toBe('zero\n');
    terminal.type('y');
    await terminal.waitFor('Copied .ai-review/review.md');
    expect(repo.read('a.txt')).toBe('one\n');
    expect(await clipboard.paste()).toMatch(/^\+one$.*Step 1 was applied by planrelay/ms);
    await clipboard.copy(ACCEPT);
    expect(await terminal.ended).toBe(0);
  },
);

test.runIf(hasXvfb && hasScript)(
  'loop goes on watching after a halted run is aborted',
  { timeout: 60_000 },
  async () => {
    const [repo, clipboard] = [repository(), await realClipboard()];
    await clipboard.copy(planText());
    const terminal = inTerminal("loop --agent-command 'exit 3'", repo.root, clipboard.env);
    await terminal.waitFor('Run this plan?');
    terminal.type('y');
    await terminal.choose('Abort');
    await terminal.waitFor('The run is archived');
    await terminal.waitFor('watching the clipboard');
  },
);

const creating = (word) =>
  planText([[['a.txt'], 'grep -q one a.txt']], { change: `Create \`a.txt\`:\n\n\`\`\`\n${word}\n\`\`\`\n` });

test.runIf(hasXvfb && hasScript)(
  'apply alone carries a job by the clipboard, and one key sends a failure',
  { timeout: 60_000 },
  async () => {
    const [repo, clipboard] = [repository(), await realClipboard()];
    const apply = () => cli(['apply', '--no-prove'], { cwd: repo.root, env: clipboard.env });
    await clipboard.copy(creating('uno'));
    const terminal = inTerminal('apply --no-prove', repo.root, clipboard.env);
    await terminal.waitFor('FAIL step 1/1');
    await terminal.waitFor('Ask the architect to fix it?');
    terminal.type('\r');
    expect(await terminal.ended).toBe(1);
    expect(terminal.shown()).not.toContain('uno');
    expect(terminal.shown()).toMatch(/copy the reply, then run: .* apply\s*$/);
    expect(await clipboard.paste()).toBe(repo.read('.ai-review/review.md'));

    const fix = planText([[['a.txt'], 'grep -q one a.txt']], { change: 'Replace every `uno` with `one`.' });
    await clipboard.copy(revise(fix));
    expect(apply().stdout).toContain('Copied .ai-review/review.md');
    await clipboard.copy('a shopping list');
    expect(apply().stdout).toContain('paste .ai-review/review.md');
    await clipboard.copy(ACCEPT);
    expect(apply().stdout).toContain('commit them');
    expect(repo.read('a.txt')).toBe('one\n');
  },
);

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
