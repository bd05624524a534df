// Pulls, merges, rebases and new branches in the middle of a run.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { buildReview, nextStep, readStatus, undoRun } from '../../../src/index.js';
import { folder, repository } from '../../support/repository.js';
import { finished, loaded, planText, revise, said } from '../../support/runs.js';

const lines = (first, last, end = '\n') => [first, 2, 3, 4, 5, 6, 7, 8, last, ''].join(end);
const STEP = [[['a.txt'], 'grep -q mine a.txt']];
const changesIn = ({ review }) => review.diff.patch.match(/^[+-]\w+/gm);

/** Someone else's clone, to commit in and pull from. */
function colleague(repo) {
  const other = folder();
  repo.git('clone', '-q', '.', other);
  const pull = (files, ...options) => {
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(other, name), text);
    repo.git('-C', other, 'add', '-A');
    repo.git('-C', other, '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'Theirs');
    repo.git('pull', '-q', '--no-edit', ...options, pathToFileURL(other).href);
  };
  return Object.assign(pull, { git: (...args) => repo.git('-C', other, ...args) });
}

test.each([
  ['a merge', ['--no-rebase'], true, '\n'],
  ['a rebase', ['--rebase'], true, '\n'],
  ['a pull over uncommitted work in CRLF', ['--rebase', '--autostash'], false, '\r\n'],
])(
  'what %s brings is out of scope, the diff and undo, also in a file that both changed',
  async (_, options, commits, end) => {
    const attributes = end === '\n' ? '' : 'a.txt text eol=crlf\n';
    const start = repository({ 'a.txt': lines('first', 'last', end), '.gitattributes': attributes });
    const pull = colleague(start);
    const repo = await loaded(STEP, {}, start);
    repo.write('a.txt', lines('mine', 'last', end));
    if (commits) repo.commitAll();
    pull({ 'a.txt': lines('first', 'theirs', end), 'new.txt': 'new\n' }, ...options);
    expect((await repo.call(nextStep)).verified).toBe(true);
    const report = await repo.call(buildReview);
    expect(changesIn(report)).toEqual(['-first', '+mine']);
    expect(said(report)).toContain('brought in 1 commit, whose changes the Diff leaves out: `a.txt`, `new.txt`');
    await repo.call(undoRun, { all: true });
    expect([repo.read('a.txt'), repo.has('new.txt')]).toEqual([lines('first', 'theirs', end), true]);
  },
);

test("the executor's own commits stay in, made on a side branch or pulled back under someone else's", async () => {
  const repo = await loaded(STEP);
  repo.git('switch', '-qc', 'side');
  repo.write('a.txt', 'mine\n');
  repo.commitAll();
  repo.git('switch', '-q', 'main');
  repo.git('merge', '-q', 'side');
  colleague(repo)({ 'new.txt': 'new\n' }, '--ff-only');
  expect(changesIn(await repo.call(buildReview))).toEqual(['+mine']);
});

test('a merge with a conflict must be finished first, and a file that stays in doubt is not undone', async () => {
  const start = repository({ 'a.txt': 'first\n' });
  const pull = colleague(start);
  const repo = await loaded([...STEP, [['b.txt'], 'true']], {}, start);
  repo.write('a.txt', 'mine\n');
  await repo.call(nextStep);
  repo.commitAll();
  expect(() => pull({ 'a.txt': 'theirs\n' }, '--no-rebase')).toThrow();
  await expect(repo.call(undoRun)).rejects.toThrow('is under way');
  repo.write('a.txt', 'mine and theirs\n');
  repo.commitAll();
  expect((await repo.call(undoRun)).notices.join('\n')).toMatch(/Left as they are.*a\.txt/);
  expect(repo.read('a.txt')).toBe('mine and theirs\n');
});

test('with no reflog nothing is hidden and nothing is undone', async () => {
  const start = repository();
  start.git('config', 'core.logAllRefUpdates', 'false');
  fs.rmSync(start.at('.git/logs'), { recursive: true });
  const repo = await loaded(STEP, {}, start);
  colleague(repo)({ 'new.txt': 'new\n' }, '--ff-only');
  const report = await repo.call(buildReview);
  expect([changesIn(report), said(report)]).toEqual([['+new'], expect.stringContaining('could not be separated')]);
  await repo.call(undoRun, { all: true });
  expect(repo.has('new.txt')).toBe(true);
});

test('a new branch keeps the run, also after a commit on it, and the old one is then elsewhere', async () => {
  const repo = await loaded(STEP);
  repo.git('switch', '-qc', 'feature');
  repo.write('a.txt', 'mine\n');
  repo.commitAll();
  expect((await repo.call(nextStep)).verified).toBe(true);
  repo.git('switch', '-q', 'main');
  await expect(repo.call(nextStep)).rejects.toMatchObject({ code: 'WRONG_BRANCH' });
});

test('an edit between rounds can be adopted', async () => {
  const repo = await finished();
  await repo.call(buildReview);
  repo.write('notes.txt', 'my own\n');
  await repo.load(revise(planText([[['b.txt'], 'grep -q three b.txt']])));
  repo.write('b.txt', 'three\n');
  expect((await repo.call(nextStep, { adopt: ['notes.txt'] })).verified).toBe(true);
  expect((await repo.call(buildReview)).markdown + repo.read('.ai-review/cumulative.patch')).not.toContain('+my own');
  await repo.call(undoRun, { all: true });
  expect([repo.has('notes.txt'), repo.has('b.txt')]).toEqual([true, false]);
});

test('a pull that is taken back leaves no trace, and a step back behind the start is in doubt', async () => {
  const start = repository();
  start.write('last.txt', 'committed\n');
  start.commitAll();
  const repo = await loaded(STEP, {}, start);
  colleague(repo)({ 'new.txt': 'new\n' }, '--ff-only');
  await repo.call(nextStep);
  repo.git('reset', '-q', '--hard', 'HEAD~');
  repo.write('a.txt', 'mine\n');
  expect(changesIn(await repo.call(buildReview))).toEqual(['+mine']);
  repo.git('reset', '-q', '--hard', 'HEAD~');
  expect((await repo.call(undoRun, { all: true })).notices.join('\n')).toMatch(/Left as they are.*last\.txt/);
  expect(repo.git('status', '--porcelain')).toBe('');
});

test.each([
  ['a rebase', (_, pull) => pull({ 'new.txt': 'new\n' }, '--rebase')],
  ['an amend', (repo) => repo.git('commit', '-q', '--amend', '--no-edit', '--date=2001-01-01T00:00')],
  ['a soft reset', (repo) => repo.git('reset', '-q', '--soft', 'HEAD~2')],
])("%s of the person's own commit keeps it out of the diff and undo", async (_, rewrite) => {
  const start = repository();
  const pull = colleague(start);
  start.write('local.txt', 'local\n');
  start.git('add', '-A');
  start.git('commit', '-qm', 'Local');
  const repo = await loaded(STEP, {}, start);
  repo.write('a.txt', 'mine\n');
  repo.commitAll();
  rewrite(repo, pull);
  expect(changesIn(await repo.call(buildReview))).toEqual(['+mine']);
  await repo.call(undoRun, { all: true });
  expect([repo.has('a.txt'), repo.has('local.txt')]).toEqual([false, true]);
});

test.each([
  ['cherry-pick', (repo) => repo.git('cherry-pick', 'side')],
  ['squash merge', (repo) => [repo.git('merge', '-q', '--squash', 'side'), repo.git('commit', '-qm', 'Squashed')]],
])("a %s of others' work is in doubt, and one of the executor's is its own", async (_, take) => {
  const commitOnSide = (repo, file) => {
    repo.git('switch', '-qC', 'side');
    repo.write(file, 'mine\n');
    repo.git('add', file);
    repo.git('commit', '-qm', `Write ${file}`);
    repo.git('switch', '-q', 'main');
  };
  const start = repository();
  commitOnSide(start, 'theirs.txt');
  const repo = await loaded(STEP, {}, start);
  take(repo);
  expect((await repo.call(nextStep)).notices.join('\n')).toMatch(/could not be separated.*theirs\.txt/);
  commitOnSide(repo, 'a.txt');
  take(repo);
  await repo.call(undoRun);
  expect([repo.has('a.txt'), repo.has('theirs.txt')]).toEqual([false, true]);
});

test("a finished step's edit follows a file that a pull renames", async () => {
  const start = repository({ 'a.txt': lines('first', 'last') });
  const pull = colleague(start);
  const repo = await loaded([...STEP, [['c.txt'], 'true']], {}, start);
  repo.write('a.txt', lines('mine', 'last'));
  await repo.call(nextStep);
  repo.commitAll();
  pull.git('mv', 'a.txt', 'b.txt');
  pull({}, '--no-rebase');
  expect((await repo.call(undoRun)).notices.at(-1)).toContain('Nothing to undo');
});

test('a redo keeps what a pull has brought since the undo', async () => {
  const repo = await loaded(STEP, {}, repository({ 'a.txt': lines('first', 'last') }));
  repo.write('a.txt', lines('mine', 'last'));
  await repo.call(undoRun);
  colleague(repo)({ 'a.txt': lines('first', 'theirs') }, '--ff-only');
  await repo.call(undoRun, { redo: true });
  expect(repo.read('a.txt')).toBe(lines('mine', 'theirs'));
});

test('an unfinished rebase is called so, and status agrees with a review that is written meanwhile', async () => {
  const start = repository({ 'a.txt': 'first\n' });
  const pull = colleague(start);
  const repo = await loaded(STEP, {}, start);
  repo.write('a.txt', 'mine\n');
  repo.commitAll();
  expect(() => pull({ 'a.txt': 'theirs\n' }, '--rebase')).toThrow();
  expect((await repo.call(readStatus)).action.reason).toBe('merge_underway');
  const { action } = await repo.call(buildReview);
  expect((await repo.call(readStatus)).action).toEqual(action);
});
