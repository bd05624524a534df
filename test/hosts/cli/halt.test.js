import { describe, expect, test } from 'vitest';
import { nextStep, readStatus } from '../../../src/index.js';
import { repository, saved } from '../../support/repository.js';
import { loaded, planText, statuses, TWO_STEPS } from '../../support/runs.js';
import { hasScript, inTerminal } from '../../support/terminal.js';

/** It asks about step 1 until a packet carries the answer. */
const ASKING_AGENT = `
const fs = require('node:fs');
const packet = fs.readFileSync(0, 'utf8');
const file = packet.includes('grep -q two') ? 'b.txt' : 'a.txt';
if (file === 'a.txt' && !packet.includes('Say one')) console.log('Status: needs_decision\\nDecision requested: Which word?');
else fs.writeFileSync(file, 'one two\\n');
`;

async function aboutToHalt() {
  const repo = await loaded(TWO_STEPS);
  await repo.call(nextStep);
  await repo.call(nextStep);
  return repo;
}

function driving() {
  const repo = repository();
  const args = `drive ${saved(planText())} --agent-command 'node ${saved(ASKING_AGENT, 'agent.cjs')}'`;
  return { repo, terminal: inTerminal(args, repo.root) };
}

describe.runIf(hasScript)('a halt at a terminal', () => {
  test.each([
    ['Ask the architect', 1, 'in_review', 'paste .ai-review/review.md'],
    ['Retry', 1, 'executing', 'fix a.txt'],
    ['Skip', 0, 'executing', 'do step 2'],
    ['Abort', 1, 'idle', "copy the architect's plan"],
    ['Decide later', 1, 'halted', 'to ask the architect'],
  ])('%s', async (choice, exitCode, phase, next) => {
    const repo = await aboutToHalt();
    const terminal = inTerminal('next', repo.root);
    await terminal.waitFor('FAIL step 1/2 (attempt 3 of 3)');
    await terminal.choose(choice);
    expect(await terminal.ended).toBe(exitCode);
    expect(terminal.shown().match(/NEXT: .*/g)).toEqual([expect.stringContaining(next)]);
    expect(terminal.shown().match(/HALTED/g)).toHaveLength(1);
    expect((await repo.call(readStatus)).phase).toBe(phase);
  });

  test('Ctrl-C leaves the run halted', async () => {
    const repo = await aboutToHalt();
    const terminal = inTerminal('next', repo.root);
    await terminal.waitFor('Decide later');
    terminal.type('\u0003');
    expect(await terminal.ended).toBe(2);
    expect((await repo.call(readStatus)).phase).toBe('halted');
  });

  test.each(['status', 'next --json'])('%s asks nothing', async (command) => {
    const repo = await aboutToHalt();
    await repo.call(nextStep);
    const terminal = inTerminal(command, repo.root);
    await terminal.ended;
    expect(terminal.shown()).toMatch(/its checks failed 3 times/);
    expect(terminal.shown()).not.toMatch(/How should/);
  });

  test("a retry in drive takes the answer to the agent's question", async () => {
    const { terminal } = driving();
    await terminal.choose('Retry');
    await terminal.waitFor('Your answer to the agent (Enter gives none): Which word?');
    terminal.type('Say one\r');
    expect(await terminal.ended).toBe(0);
    expect(terminal.shown()).toContain('VERIFIED: every check');
  });

  test('after a skip, drive does the other steps', async () => {
    const { repo, terminal } = driving();
    await terminal.choose('Skip');
    await terminal.waitFor('NOT VERIFIED');
    await terminal.ended;
    expect(statuses((await readStatus({ cwd: repo.root })).steps)).toEqual(['NOT RUN', 'DONE']);
  });

  test('after a skip, apply writes the other steps', async () => {
    const repo = repository();
    const change = 'Create `b.txt`:\n\n```text\ntwo\n```\n';
    const plan = planText().replace(/(Part 2.*?)Write the text\./s, `$1${change}`);
    repo.cli('load', saved(plan));
    for (let attempt = 0; attempt < 3; attempt++) await nextStep({ cwd: repo.root });
    const terminal = inTerminal('apply', repo.root);
    await terminal.choose('Skip');
    await terminal.waitFor('paste .ai-review/review.md');
    expect(repo.read('b.txt')).toBe('two\n');
  });
});
