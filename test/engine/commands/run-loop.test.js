import { expect, test } from 'vitest';
import { readStatus, renderEdits, runLoop } from '../../../src/index.js';
import { repository } from '../../support/repository.js';
import { ACCEPT, planText, revise } from '../../support/runs.js';

const planOf = (edits, check = 'grep -q one a.txt') =>
  planText([[['a.txt'], check]], { change: `\n\n${renderEdits(edits)}` });
const replacing = (search, replace, check) =>
  planOf([{ kind: 'replace', path: 'a.txt', search: `${search}\n`, replace: `${replace}\n` }], check);
const GOOD = replacing('zero', 'one');
const QUESTIONS = '# Questions\n\n1. Which word?\n   - one\n   - two\n\n## Commands\n\n- `touch ran.txt`\n';

/** A repository, and a loop in it whose architect gives these replies in turn. */
function job(...replies) {
  const [repo, sent] = [repository({ 'a.txt': 'zero\n' }), []];
  const architect = async (message) => replies[sent.push(message) - 1];
  const loop = (options, goal = 'Count') => runLoop(goal, { cwd: repo.root, architect, prove: false, ...options });
  return { repo, sent, loop };
}

test('a job goes through questions, a mismatch, a failed command and a failed check to ACCEPT', {
  timeout: 90_000,
}, async () => {
  const failing = planOf([{ kind: 'execute', command: 'echo no tool; exit 3' }]);
  const fixes = [replacing('zero', 'uno'), replacing('uno', 'one')].map((plan) => revise(plan));
  const { repo, sent, loop } = job(QUESTIONS, replacing('nil', 'one'), failing, ...fixes, ACCEPT);
  const proposals = [];
  const report = await loop({ answer: () => 'the first', approve: (proposal) => proposals.push(proposal) > 0 });
  expect([report.ok, report.phase, repo.read('a.txt'), repo.has('ran.txt')]).toEqual([true, 'accepted', 'one\n', true]);
  const expected = [/Mode A.*Count/s, /the first/, /nil/, /no tool/, /FAIL/, /^\+one$/m];
  expect(sent).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  // The plan that did not fit was never put to the person.
  expect(proposals.map(({ commands }) => commands[0])).toEqual([
    'touch ran.txt',
    'echo no tool; exit 3',
    'grep -q one a.txt',
    'grep -q one a.txt',
  ]);
});

test.each([
  ['a question', [QUESTIONS], 'questions_open'],
  ['a risky command', [replacing('zero', 'one', 'git push origin main')], 'risky_commands'],
  ['an ACCEPT over a failure', [replacing('zero', 'uno'), ACCEPT], 'accepted_over_failure'],
  ['a reply that is no document', ['What do you mean?'], 'not_a_message'],
])('it stops at %s', async (_, replies, reason) => {
  const { sent, loop } = job(...replies);
  expect(await loop()).toMatchObject({ ok: false, action: { reason }, reply: replies.at(-1) });
  expect(sent).toHaveLength(replies.length);
});

test("it stops at an agent's question, and sends the review when it is called again", async () => {
  const { sent, loop } = job(planText(), 'Hm.');
  const executor = () => ({ decisionRequested: 'Which file?' });
  expect((await loop({ executor })).halt).toMatchObject({ cause: 'needs_decision' });
  expect(sent).toHaveLength(1);
  await loop({ executor }, null);
  expect(sent[1]).toContain('Which file?');
});

test('it stops at its limit, refuses a new goal then, and goes on without one', async () => {
  const { sent, loop } = job(GOOD, ACCEPT, ACCEPT);
  const stopped = await loop({ maxRounds: 1 });
  expect(stopped).toMatchObject({ ok: false, action: { markdown: expect.stringContaining('+one') } });
  expect(stopped.noticeData.at(-1).kind).toBe('round-limit');
  await expect(loop()).rejects.toMatchObject({ code: 'RUN_OPEN' });
  expect([(await loop({}, null)).ok, sent[1]]).toEqual([true, stopped.action.markdown]);
  // The same words again accept no new job.
  expect((await loop()).ok).toBe(false);
});

test.each([
  ['a step in prose', planText(), /Step 1 needs someone.*Step 2 needs someone/s],
  ['a risky plan that does not fit', replacing('nil', 'one', 'git push origin main'), /Step 1, a\.txt/],
  ['a fix plan with no run', revise(GOOD), /^$/],
])('nobody is asked to approve %s', async (_, reply, message) => {
  const { repo, loop } = job(reply);
  const { action } = await loop({ maxRounds: 1, approve: () => expect.unreachable() });
  expect([action.type, action.markdown ?? '']).toEqual(['report_error', expect.stringMatching(message)]);
  expect((await readStatus({ cwd: repo.root })).phase).toBe('idle');
});

test('what the person declines is not run, and the architect is told', async () => {
  const { repo, sent, loop } = job(QUESTIONS, GOOD, GOOD);
  const answers = [false, 'Too short.', false];
  const { action } = await loop({ answer: () => 'one', approve: () => answers.shift() });
  expect([action.reason, repo.has('ran.txt'), repo.read('a.txt')]).toEqual(['declined', false, 'zero\n']);
  expect(sent.slice(1)).toEqual([expect.stringContaining('did not let'), expect.stringContaining('Too short.')]);
});

test('a manual check is put to the person, and what they saw goes into the review', async () => {
  const { sent, loop } = job(GOOD.replace('## Final', '- Verify: Manual: the page looks right\n\n## Final'), ACCEPT);
  const report = await loop({ answer: ({ question }) => `Asked "${question}", all fine` });
  expect([report.phase, sent[1]]).toEqual(['accepted', expect.stringMatching(/looks right.*all fine/)]);
});

test('a patch that is too large for the review follows it', async () => {
  const command = `node -e "for (let i = 0; i < 20000; i++) console.log('one', i)" > a.txt`;
  const { sent, loop } = job(planOf([{ kind: 'execute', command }]), ACCEPT);
  await loop();
  expect(sent[1]).toMatch(/Attached, \.ai-review\/diff\.patch.*^\+one 12345$/ms);
});

test.each([
  [{ architect: undefined }, 'architect'],
  [{ architect: () => undefined }, 'returns a string'],
  [{ maxRounds: 0 }, 'maxRounds'],
])('%o is refused', async (options, words) => {
  await expect(job().loop(options)).rejects.toMatchObject({ code: 'USAGE', message: expect.stringContaining(words) });
});
