import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { abortRun, buildReview, loadMessage, nextStep } from '../../../src/index.js';
import { repository } from '../../support/repository.js';
import { ACCEPT, finished, loaded, planText, revise, statuses, TWO_STEPS } from '../../support/runs.js';

const FIX = planText([[['b.txt'], 'grep -q three b.txt']], { goal: 'Go on to three.' });

async function reviewed(options) {
  const repo = await finished(options);
  await repo.call(buildReview);
  return repo;
}

function archiveOf(repo) {
  const [id] = fs.readdirSync(repo.at('.ai-review/archive'));
  return (name) => repo.read(`.ai-review/archive/${id}/${name}`);
}

describe('a plan', () => {
  test('never replaces an unfinished run without abort', async () => {
    const repo = await loaded();
    repo.write('a.txt', 'half done\n');
    await expect(repo.load(FIX)).rejects.toMatchObject({ code: 'RUN_OPEN' });
    expect((await repo.call(abortRun)).phase).toBe('idle');
    expect([(await repo.load(FIX)).round, repo.read('a.txt')]).toEqual([1, 'half done\n']);
    expect(JSON.parse(archiveOf(repo)('completion.json')).outcome).toBe('aborted');
  });

  test('loaded again, in any paste, changes nothing', async () => {
    const repo = await loaded();
    await repo.call(nextStep);
    const log = repo.read('.ai-review/events.jsonl');
    const report = await repo.load(`Here it is:\r\n\r\n${planText().replaceAll('\n', '\r\n')}`);
    expect([report.ok, report.action.type, repo.read('.ai-review/events.jsonl')]).toEqual([true, 'repair_step', log]);
  });

  test('that is refused gets a message for the architect', async () => {
    const repo = repository();
    const report = await loadMessage(planText().replace('- Verify: `grep -q two b.txt` → exit 0', ''), {
      cwd: repo.root,
    });
    expect(report).toMatchObject({
      ok: false,
      phase: 'idle',
      action: { type: 'report_error', message: '.ai-review/refusal.md' },
    });
    expect(repo.read('.ai-review/refusal.md')).toMatch(/^- Line \d+: .*Verify/m);
  });

  test.each([
    ['no steps', '# Shelf Plan\n\nFirst the model, then the page.\n'],
    ['two series of steps', '# Shelf Plan\n\n## Phase 1: A\n\n### Task 1: B\n\nAdd.\n\n## Phase 2: C\n\nShip.\n'],
  ])('with %s is asked for again, with the sheet', async (_name, text) => {
    const repo = repository();
    expect((await loadMessage(text, { cwd: repo.root })).action.message).toBe('.ai-review/refusal.md');
    expect(repo.read('.ai-review/refusal.md')).toMatch(/^- Line \d+: .*steps[\s\S]*^# You are the architect$/m);
  });

  test('is followed as it was loaded, whatever happens to its copy', async () => {
    const repo = await loaded();
    repo.write('.ai-review/plan.md', planText([[['a.txt'], 'test -d .'], TWO_STEPS[1]]));
    expect(statuses((await repo.call(nextStep)).checks)).toEqual(['FAIL']);
  });
});

describe('ACCEPT', () => {
  test('archives each round and leaves committing to the person', async () => {
    const repo = await reviewed();
    await repo.load(revise(FIX));
    repo.write('b.txt', 'two\nthree\n');
    await repo.call(nextStep);
    await repo.call(buildReview);
    for (const _ of ['first', 'again']) {
      expect(await repo.load(ACCEPT)).toMatchObject({ ok: true, phase: 'accepted', action: { type: 'done' } });
    }
    const archived = archiveOf(repo);
    expect(archived('rounds/1/plan.md')).toBe(planText());
    expect(archived('rounds/1/reply.md')).toBe(revise(FIX));
    expect(archived('rounds/2/review.md')).toContain('+three');
    expect(JSON.parse(archived('completion.json')).rounds.map(({ verdict }) => verdict)).toEqual(['REVISE', 'ACCEPT']);
    expect(repo.git('status', '--porcelain')).toBe('?? a.txt\n?? b.txt\n');
    expect(await repo.load(planText())).toMatchObject({ phase: 'executing', round: 1 });
  });

  test('with no review is refused, even by force', async () => {
    expect(await (await finished()).load(ACCEPT, { force: true })).toMatchObject({ ok: false, phase: 'finished' });
  });

  test('after later edits is refused, unless forced', async () => {
    const repo = await reviewed();
    repo.write('a.txt', 'one, and more\n');
    expect(await repo.load(ACCEPT)).toMatchObject({
      ok: false,
      verified: false,
      notices: expect.arrayContaining([expect.stringContaining('a.txt')]),
    });
    expect((await repo.load(ACCEPT, { force: true })).phase).toBe('accepted');
    expect(JSON.parse(archiveOf(repo)('completion.json')).forced).toBe(true);
  });

  test('over a FAIL is refused, unless forced', async () => {
    const repo = await reviewed({ final: ['test -f absent'] });
    expect(await repo.load(ACCEPT)).toMatchObject({ ok: false, phase: 'in_review' });
    expect(await repo.load(ACCEPT, { force: true })).toMatchObject({ phase: 'accepted', verified: false });
  });

  test('saved inside the repository is no later edit', async () => {
    const repo = await reviewed();
    repo.write('reply.md', ACCEPT);
    expect((await repo.load(ACCEPT, { file: 'reply.md' })).phase).toBe('accepted');
  });
});

describe('a fix plan', () => {
  test("starts a round whose review has this round's diff, the first goal and a cumulative patch", async () => {
    const repo = await reviewed();
    expect(await repo.load(revise(FIX))).toMatchObject({ round: 2, action: { type: 'execute_step', step: 1 } });
    expect(repo.has('.ai-review/review.md')).toBe(false);
    repo.write('b.txt', 'two\nthree\n');
    await repo.call(nextStep);
    const { review } = await repo.call(buildReview);
    expect(review).toMatchObject({ goal: 'Go on to three.', firstGoal: 'Count to two.' });
    expect(review.diff.patch.match(/^\+\w+$/gm)).toEqual(['+three']);
    expect(repo.read(review.cumulativePatchPath).match(/^\+\w+$/gm)).toEqual(['+one', '+two', '+three']);
  });

  test('inherits Do not, which its own Files override', async () => {
    const repo = await reviewed({ doNot: 'Edit `README.md` or `setup.py`' });
    await repo.load(revise(planText([[['README.md'], 'test -d .']])));
    repo.write('README.md', 'allowed\n');
    repo.write('setup.py', 'forbidden\n');
    expect((await repo.call(nextStep)).work.obstacle).toMatchObject({ forbidden: ['setup.py'], outside: [] });
  });

  test('runs earlier Final acceptance too, without blocking', async () => {
    const repo = await reviewed({ final: ['grep -q two b.txt'] });
    await repo.load(revise(FIX));
    repo.write('b.txt', 'three\n');
    expect(await repo.call(nextStep)).toMatchObject({ ok: true, phase: 'finished' });
    const { ok, review } = await repo.call(buildReview);
    expect([ok, review.verification.at(-1)]).toMatchObject([true, { round: 1, status: 'UNJUDGED' }]);
  });

  test('needs no verdict when it answers a review', async () => {
    const repo = await loaded();
    await repo.call(buildReview);
    expect((await repo.load(FIX)).round).toBe(2);
  });

  test('that is missing is asked for', async () => {
    const repo = await reviewed();
    expect(await repo.load(revise(''))).toMatchObject({
      ok: false,
      round: 1,
      action: { message: '.ai-review/refusal.md' },
    });
  });
});

test('our own review, loaded again, changes nothing', async () => {
  const repo = await reviewed();
  expect(await repo.load(repo.read('.ai-review/review.md'))).toMatchObject({
    ok: true,
    action: { type: 'send_review' },
  });
});

test('a plan quoted in our own request is not run', async () => {
  const repo = repository();
  repo.write('.ai-review/ask.md', planText());
  expect((await loadMessage(planText(), { cwd: repo.root })).phase).toBe('idle');
});
