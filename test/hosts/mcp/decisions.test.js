import { describe, expect, test } from 'vitest';
import { nextStep } from '../../../src/index.js';
import { ACCEPT, planText } from '../../support/plans.js';
import { repository } from '../../support/repository.js';
import { connect, ERAS } from './client.js';

const RISKY = planText([
  [[], 'touch ran'],
  [[], 'git reset --hard'],
]);
const WRONG_CHECK = planText([
  [['a.txt'], ['cat a.txt', 'prints 2']],
  [['b.txt'], 'test -f b.txt'],
]);

/** A run whose first step has failed once. */
async function failing(options) {
  const repo = repository();
  const host = await connect(repo.root, options);
  await host.load(WRONG_CHECK);
  repo.write('a.txt', '1\n');
  await host.call('next');
  return { repo, ...host };
}

describe.each(Object.keys(ERAS))('with a client of the %s protocol', (era) => {
  test('a risky plan is loaded only on the yes of the person, who sees the command', async () => {
    const answers = [undefined, { decision: 'Do not run them' }, { decision: 'Let these commands run' }];
    const { load, forms } = await connect(repository().root, { era, person: (count) => answers[count - 1] });
    expect(await load(RISKY)).toMatchObject({ phase: 'idle', action: { reason: 'risky_commands' } });
    expect((await load(RISKY)).phase).toBe('idle');
    expect((await load(RISKY)).phase).toBe('executing');
    expect(forms[2].message).toContain('| git reset --hard');
  });

  test('that shows no forms, a risky plan waits in a file for the terminal', async () => {
    const repo = repository();
    const { call, load } = await connect(repo.root, { era });
    const { text } = await load(RISKY);
    expect(text).toMatch(/^NEXT: STOP\. Tell the person: .* load \.ai-review\/waiting\.md`/m);
    expect(text).not.toContain('--allow-risky');
    expect((await call('next')).error.code).toBe('NO_RUN');
    repo.cli('load', '.ai-review/waiting.md', '--allow-risky');
    expect((await call('status')).work.step).toBe(1);
  });

  test('a halt asks the person, and asks again for a reason that was left out', async () => {
    const person = (count) => ({ decision: 'Waive the failed check', text: count === 1 ? ' ' : 'It is one now' });
    const { call, forms } = await failing({ era, person });
    await call('next');
    expect(forms).toEqual([]);
    expect(await call('next')).toMatchObject({ phase: 'executing', work: { step: 2 } });
    expect(forms.map(({ message }) => message)).toEqual([
      expect.stringContaining('FAIL step 1/2: cat a.txt'),
      expect.stringContaining('needs why'),
    ]);
    expect((await call('review')).markdown).toContain('It is one now');
  });
});

test('the person can waive a check that an earlier round left owed', async () => {
  const person = () => ({ decision: 'Waive the failed check', text: 'Only in CI' });
  const { call, load, forms } = await connect(repository().root, { person });
  await load(planText([[[], 'test -d .']], { final: ['test -f missing'] }));
  await call('next');
  await call('review');
  await load(planText([[[], 'test -d .git']]));
  expect((await call('next')).reasonsAgainst).toMatchObject([{ kind: 'check-owed' }]);
  expect((await call('next', { askPerson: true })).reasonsAgainst).toMatchObject([{ kind: 'check-amended' }]);
  expect(forms[0].message).toContain('`test -f missing` has not passed');
});

test('a risky command of a step, or of `run`, runs only on the yes of the person', async () => {
  const repo = repository();
  const person = (count) => (count === 3 ? { decision: 'Let these commands run' } : undefined);
  const { call, load, forms } = await connect(repo.root, { person });
  const command = 'touch ran; git reset --hard';
  expect((await load(planText(undefined, { change: `\n\nExecute \`${command}\`.\n` }))).phase).toBe('idle');
  await call('run', { commands: [command] });
  expect(repo.has('ran')).toBe(false);
  expect((await call('run', { commands: [command] })).text).toContain('HEAD is now at');
  expect(forms.map(({ message }) => message.includes(command))).toEqual([true, true, true]);
});

test('no argument makes a decision', async () => {
  const { call } = await failing();
  for (const input of [{ skip: true }, { waive: 'no' }, { expect: 'prints 1' }, { retry: true }, { adopt: ['a.txt'] }])
    expect(await call('next', input)).toMatchObject({
      isError: true,
      text: expect.stringContaining('Nothing was done'),
    });
  for (const input of [{ force: true }, { allowRisky: true }])
    expect((await call('load', { message: ACCEPT, ...input })).text).toContain('Nothing was done');
  for (const tool of ['apply', 'review', 'wait'])
    expect((await call(tool, { prove: true })).text).toContain('Nothing was done');
  const { text, work } = await call('next', { askPerson: true });
  expect(work).toMatchObject({ step: 1, failures: 1 });
  expect(text).toMatch(/^NEXT: STOP\. Tell the person: .*next --waive.*next --skip/m);
});

test('an answer to a question that was never asked counts for nothing', async () => {
  const { client, forms } = await connect(repository().root, { era: 'current', person: () => undefined });
  const inputResponses = { person: { action: 'accept', content: { decision: 'Let these commands run' } } };
  const result = await client.callTool({
    name: 'load',
    arguments: { message: RISKY },
    inputResponses,
    requestState: 'old',
  });
  expect(result.structuredContent.phase).toBe('idle');
  expect(forms).toHaveLength(1);
});

test.each([
  [{ decision: 'Change nothing' }, { work: { step: 1, failures: 1 } }, true],
  [{ decision: 'Correct the expected result', text: 'prints 1' }, { steps: [{ status: 'DONE' }, {}] }, true],
  [{ decision: 'Skip this step' }, { work: { step: 2 }, checks: [] }, true],
  [
    { decision: 'Ask the architect for a new plan' },
    { phase: 'in_review', markdown: expect.stringContaining('+1') },
    true,
  ],
  [{ decision: 'Put the files back to the start of this step' }, { work: { step: 1 } }, false],
])('the person answers %j', async (answer, expected, isFileKept) => {
  const { repo, call } = await failing({ person: () => answer });
  expect(await call('next', { askPerson: true })).toMatchObject(expected);
  expect(repo.has('a.txt')).toBe(isFileKept);
});

test('a halted step is tried again, and the person keeps an edit of their own', async () => {
  const answers = [undefined, { decision: 'Try again' }, { decision: 'Keep those changes as my own edits' }];
  const { repo, call, forms } = await failing({ person: (count) => answers[count - 1] });
  await call('next');
  expect((await call('next')).text).toMatch(/^NEXT: STOP/m);
  repo.write('a.txt', '2\n');
  repo.write('notes.txt', 'mine\n');
  expect((await call('next')).action.reason).toBe('outside_files');
  expect((await call('next', { askPerson: true })).work.step).toBe(2);
  expect(forms[2].message).toContain('notes.txt');
  expect((await call('review')).markdown).not.toContain('+mine');
});

test('an answer is not used for a step that the person was not shown', async () => {
  const host = await failing({
    person: async () => {
      await nextStep({ cwd: host.repo.root, skip: true });
      return { decision: 'Skip this step' };
    },
  });
  expect(await host.call('next', { askPerson: true })).toMatchObject({
    work: { step: 2 },
    text: expect.stringContaining('was not used'),
  });
});

test('the person accepts a failure, but not an edit that came while they were asked', async () => {
  const host = await failing({
    person: (count) => {
      if (count === 1) host.repo.write('a.txt', '3\n');
      return { decision: 'Accept the work with its failure' };
    },
  });
  await host.call('review');
  expect((await host.load(ACCEPT)).action.reason).toBe('edited_after_review');
  await host.call('review');
  expect((await host.load(ACCEPT)).phase).toBe('accepted');
});

test("a branch's risky check runs only on the yes of the person", async () => {
  const repo = repository();
  repo.write('a.txt', 'one\n');
  const answers = [{ decision: 'Do not run them' }, { decision: 'Let these commands run' }];
  const { call } = await connect(repo.root, { person: (count) => answers[count - 1] });
  const review = () => call('review', { base: 'main', goal: 'Count.', checks: ['touch ran', 'git reset --hard'] });
  expect([(await review()).action.reason, repo.has('ran')]).toEqual(['risky_commands', false]);
  expect([(await review()).action.type, repo.has('ran')]).toEqual(['send_review', true]);
});
