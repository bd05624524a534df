// What a program can do that only the CLI could.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { drivePlan, loadMessage, nextStep, readStatus, runPlan } from '../../../src/index.js';
import { PROJECT, repository } from '../../support/repository.js';
import { planText } from '../../support/runs.js';

test.each([
  ['executor', (cwd) => drivePlan(planText(), { cwd })],
  ['jobs', (cwd) => drivePlan(planText(), { cwd, executor: () => {}, jobs: 9 })],
  ['timeout', (cwd) => loadMessage(planText(), { cwd, timeout: 'soon' })],
  ['goal', (cwd) => runPlan({ goal: 1 }, { cwd })],
  ['adopt', (cwd) => nextStep({ cwd, adopt: 'a.txt' })],
  ['cwd', () => readStatus({ cwd: 7 })],
])('a wrong %s is named, and opens no run', async (field, call) => {
  const repo = repository();
  await expect(call(repo.root)).rejects.toMatchObject({ code: 'USAGE', message: expect.stringContaining(field) });
  expect(repo.has('.ai-review/events.jsonl')).toBe(false);
});

test('questions are answered with the files that they ask for', async () => {
  const repo = repository();
  const questions = '# Questions\n\n1. Round up?\n\n## Files to see\n\n- `README.md`\n';
  const { action } = await loadMessage(questions, { cwd: repo.root, answers: ['On Sundays'], unknownKey: 1 });
  expect(repo.read(action.message)).toMatch(/On Sundays[\s\S]*A project\./);
});

test("events tell of a check's output, masked, of a step's end and of a halt, which stays in the report", async () => {
  const repo = repository({ '.env': 'DB_PASSWORD=plum-tree-8841\n' });
  const events = [];
  const answers = [
    { tokens: 5, extra: true },
    { decisionRequested: 'Which database?', tokens: 7 },
  ];
  const { tally } = await drivePlan(
    planText([
      [[], 'cat .env'],
      [['b.txt'], 'true'],
    ]),
    {
      cwd: repo.root,
      executor: async () => answers.shift(),
      onEvent: (event) => events.push(event),
    },
  );
  const halt = { step: 2, cause: 'needs_decision', question: 'Which database?' };
  expect(events.filter(({ type }) => !/^agent|^check-(started|finished)/.test(type))).toMatchObject([
    { type: 'check-output', step: 1, text: 'DB_PASSWORD=[MASKED]\n' },
    { type: 'step-finished', step: 1, how: 'done' },
    { type: 'halted', halt },
  ]);
  expect([tally.tokens, (await readStatus({ cwd: repo.root })).halt]).toMatchObject([12, halt]);
});

test('main runs a command line and returns its exit code, and the templates resolve', () => {
  const script = "const { main } = await import('planrelay/cli'); console.log(await main(['parse', 'absent.md']))";
  const { status, stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: PROJECT,
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([0, '2\n']);
  expect(createRequire(import.meta.url).resolve('planrelay/templates/architect.md')).toBe(
    `${PROJECT}templates/architect.md`,
  );
});
