import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { abortRun, applyPlan, buildReview, loadMessage, nextStep, readStatus, undoRun } from '../../../src/index.js';
import { cutShort } from '../../support/cut-short.js';
import { EFFORT } from '../../support/effort.js';
import { cli, folder, repository, saved } from '../../support/repository.js';
import { finished, loaded, planText, said, start, statuses, TWO_STEPS, until } from '../../support/runs.js';

const LOG = '.ai-review/events.jsonl';
const MINE = { 'README.md': 'my own edit\r\n', 'notes/mine.txt': 'my own notes\n' };

function dirtyRepository() {
  const repo = repository();
  for (const [name, content] of Object.entries(MINE)) repo.write(name, content);
  return repo;
}

function digestOf(directory) {
  const files = fs.readdirSync(directory, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const names = files.map((file) => path.join(file.parentPath, file.name)).sort();
  return names
    .reduce((hash, name) => hash.update(name).update(fs.readFileSync(name)), createHash('sha1'))
    .digest('hex');
}

describe('a kill', () => {
  const WORK = Object.fromEntries(Array.from({ length: 2 }, (_, index) => [`work/${index}.txt`, `${index}\n`]));
  const holds = (repo, files) => expect(Object.keys(files).map(repo.read)).toEqual(Object.values(files));
  const apply = (repo) => applyPlan(undefined, { cwd: repo.root, prove: false });
  /** For the commands that write none of the user's files, a sample of the steps is enough. */
  const SAMPLE = { every: EFFORT > 1 ? 1 : 3 };
  const SCENES = {
    load: {
      cuts: SAMPLE,
      prepare: async () => dirtyRepository(),
      args: () => ['load', saved(planText())],
      call: (repo) => loadMessage(planText(), { cwd: repo.root }),
      async carryOn(repo) {
        expect((await loadMessage(planText(), { cwd: repo.root })).action).toMatchObject({
          type: 'execute_step',
          step: 1,
        });
        repo.write('README.md', 'spoilt\n');
        await undoRun({ cwd: repo.root });
      },
    },
    next: {
      cuts: SAMPLE,
      async prepare() {
        const repo = await loaded([TWO_STEPS[0]], {}, dirtyRepository());
        repo.write('a.txt', 'one\n');
        return repo;
      },
      args: () => ['next'],
      call: (repo) => repo.call(nextStep),
      carryOn: async (repo) => expect(await repo.call(nextStep)).toMatchObject({ phase: 'finished', verified: true }),
    },
    review: {
      cuts: SAMPLE,
      async prepare() {
        const repo = await finished({}, dirtyRepository());
        repo.write('b.txt', 'two\nmore\n');
        return repo;
      },
      args: () => ['review', '--stdout'],
      call: (repo) => repo.call(buildReview),
      async carryOn(repo) {
        const { verified, review } = await repo.call(buildReview);
        expect([verified, review.diff.patch]).toEqual([true, expect.stringContaining('+more')]);
      },
    },
    apply: {
      prepare() {
        const block = (name, from, to) =>
          `\`\`\`\n${name}\n<<<<<<< SEARCH\n${from}=======\n${to}>>>>>>> REPLACE\n\`\`\``;
        const change = ['Edit.', block('a.txt', 'zero\n', 'zero\none\n'), block('b.txt', '', 'two\n'), ''].join('\n\n');
        const start = dirtyRepository();
        start.write('a.txt', 'zero\n');
        return loaded([[['a.txt', 'b.txt'], 'grep -q one a.txt']], { change }, start);
      },
      // Once its edits are written, it takes the steps of `next` and `review`.
      cuts: EFFORT > 1 ? {} : { until: 'edits-ended' },
      args: () => ['apply'],
      call: (repo) => apply(repo),
      async carryOn(repo) {
        expect((await apply(repo)).verified).toBe(true);
        holds(repo, { 'a.txt': 'zero\none\n', 'b.txt': 'two\n' });
      },
    },
    undo: {
      async prepare() {
        const repo = await loaded(TWO_STEPS, {}, dirtyRepository());
        for (const [name, content] of Object.entries(WORK)) repo.write(name, content);
        return repo;
      },
      args: () => ['undo', '--all'],
      call: (repo) => repo.call(undoRun, { all: true }),
      async carryOn(repo) {
        await repo.call(undoRun, { all: true });
        expect(Object.keys(WORK).filter(repo.has)).toEqual([]);
        await repo.call(undoRun, { redo: true });
        holds(repo, WORK);
      },
    },
    abort: {
      async prepare() {
        const repo = await SCENES.undo.prepare();
        await repo.call(undoRun);
        return repo;
      },
      args: () => ['abort'],
      call: (repo) => repo.call(abortRun),
      async carryOn(repo) {
        await repo.call(abortRun);
        const [id] = fs.readdirSync(`${repo.root}/.ai-review/archive`);
        const kept = Object.keys(WORK).map((name) => `.ai-review/archive/${id}/rounds/kept/1/${name}.kept`);
        expect(kept.map(repo.read)).toEqual(Object.values(WORK));
      },
    },
  };

  test.each(Object.keys(SCENES))(
    'before each lasting step of %s, the next call carries on and no file is lost',
    async (name) => {
      const { prepare, call, carryOn, cuts } = SCENES[name];
      const whole = await prepare();
      const copies = await cutShort(whole, () => call(whole), cuts);
      expect(copies.length).toBeGreaterThan(2);
      for (const repo of copies) {
        await carryOn(repo);
        holds(repo, MINE);
      }
    },
  );

  // A real SIGKILL also lands inside git.
  test.each(EFFORT > 1 ? Object.keys(SCENES) : ['load'])(
    'by SIGKILL at a random point of %s, the same holds',
    { timeout: 240_000 },
    async (name) => {
      const { prepare, args, carryOn } = SCENES[name];
      // The first call is timed from its taking of the lock, so that the kills spread over the work on any machine.
      const play = async (wait) => {
        const repo = await prepare();
        const child = start(repo, args());
        let isOver = false;
        child.ended.then(() => {
          isOver = true;
        });
        await until(
          () => isOver || (repo.has('.ai-review/locks') && fs.readdirSync(repo.at('.ai-review/locks')).length > 0),
        );
        const began = performance.now();
        await (wait === undefined ? child.ended : sleep(wait));
        const [lasted, end] = [performance.now() - began, await child.kill('SIGKILL')];
        await carryOn(repo);
        holds(repo, MINE);
        return { lasted, end };
      };
      const { lasted } = await play();
      const points = 2 * EFFORT;
      const ends = [];
      for (const [index, jitter] of fc.sample(fc.nat(99), { seed: 20, numRuns: points }).entries()) {
        ends.push((await play((lasted * (index + jitter / 100)) / points)).end);
      }
      expect(ends).toContain('SIGKILL');
    },
  );
});

describe('signals and rivals', () => {
  /** A check that marks its start, and then waits until it is let go. */
  function gatedCheck() {
    const marks = folder();
    return {
      command: `echo $$ >> ${marks}/started; until test -e ${marks}/go; do sleep 0.02; done`,
      pids: () =>
        fs.existsSync(`${marks}/started`) ? fs.readFileSync(`${marks}/started`, 'utf8').split('\n').slice(0, -1) : [],
      letGo: () => fs.writeFileSync(`${marks}/go`, ''),
    };
  }

  test('Ctrl-C ends the check, costs no attempt and exits 130', async () => {
    const check = gatedCheck();
    const repo = await loaded([[[], check.command]]);
    const child = start(repo, ['next']);
    await until(() => check.pids().length > 0);
    expect(await child.kill('SIGINT')).toBe(130);
    expect(() => process.kill(Number(check.pids()[0]), 0)).toThrow('ESRCH');
    expect((await repo.call(readStatus)).work.failures).toBe(0);
  });

  test('of calls that start together exactly one goes on, while status still answers', async () => {
    const check = gatedCheck();
    const repo = await loaded([[[], check.command]]);
    const refusals = [];
    const calls = [1, 2, 3].map(() => repo.call(nextStep).catch(({ code }) => refusals.push(code)));
    await until(() => refusals.length + check.pids().length >= 3);
    expect((await repo.call(readStatus)).notices.join()).toContain('Another planrelay');
    check.letGo();
    await Promise.all(calls);
    expect([refusals, check.pids().length]).toEqual([['LOCKED', 'LOCKED'], 1]);
  });
});

describe('damaged snapshots', () => {
  const SNAPSHOTS = '.ai-review/snapshots';

  test('what can be rebuilt is', async () => {
    const repo = await loaded();
    const indexes = fs.readdirSync(repo.at(`${SNAPSHOTS}/work`)).map((name) => `work/${name}`);
    for (const name of ['HEAD', 'config', ...indexes]) repo.write(`${SNAPSHOTS}/${name}`, '');
    repo.write('a.txt', 'one\n');
    expect((await repo.call(nextStep)).action.step).toBe(2);
  });

  test('what is lost points to abort, which says what it could not save', async () => {
    const repo = await loaded(TWO_STEPS, {}, dirtyRepository());
    repo.write('a.txt', 'undone\n');
    await repo.call(undoRun);
    fs.rmSync(repo.at(`${SNAPSHOTS}/objects`), { recursive: true });
    repo.write('a.txt', 'one\n');
    for (const call of [nextStep, undoRun]) {
      await expect(repo.call(call)).rejects.toMatchObject({ hint: expect.stringContaining('planrelay abort') });
    }
    expect((await repo.call(abortRun)).notices.join('\n')).toMatch(/archived.*\n.*as a patch.*\n.*could not be saved/);
  });
});

describe('the log', () => {
  test('a torn last line never happened', async () => {
    const repo = await loaded();
    fs.appendFileSync(repo.at(LOG), '{"type":"step-closed","step":1,"how":"do');
    expect((await repo.call(readStatus)).action.step).toBe(1);
    await repo.call(nextStep);
    expect((await repo.call(readStatus)).work.failures).toBe(1);
  });

  test('damage in the middle is named, and abort gets past it', async () => {
    const repo = await loaded();
    fs.appendFileSync(repo.at(LOG), 'not an event\n');
    await expect(repo.call(nextStep)).rejects.toMatchObject({
      code: 'CORRUPT_STATE',
      message: expect.stringContaining('line 3'),
    });
    await repo.call(abortRun);
    expect((await repo.load(planText())).phase).toBe('executing');
  });

  test('one from a newer version is refused and left as it is', async () => {
    const repo = await loaded();
    const newer = `${repo.read(LOG).replace(/"formatVersion":\d+/, '"formatVersion":99')}{"torn`;
    repo.write(LOG, newer);
    for (const call of [readStatus, nextStep, abortRun])
      await expect(repo.call(call)).rejects.toMatchObject({ code: 'NEWER_STATE' });
    expect(repo.read(LOG)).toBe(newer);
  });

  test('a write that fails is an I/O error, and the call can be repeated', async () => {
    const repo = await finished();
    fs.mkdirSync(repo.at('.ai-review/review.md'));
    await expect(repo.call(buildReview)).rejects.toMatchObject({ code: 'IO' });
    expect((await repo.call(readStatus)).phase).toBe('finished');
    fs.rmdirSync(repo.at('.ai-review/review.md'));
    expect((await repo.call(buildReview)).phase).toBe('in_review');
  });
});

describe('state that cannot be trusted', () => {
  test('state that git tracks is refused', async () => {
    const repo = await loaded([[[], 'touch ran']]);
    repo.git('add', '-f', LOG);
    for (const call of [readStatus, nextStep])
      await expect(repo.call(call)).rejects.toMatchObject({ code: 'UNSAFE_STATE' });
    expect(repo.has('ran')).toBe(false);
  });

  test.each(['.ai-review', '.ai-review/plan.md', '.ai-review/events.jsonl', '.ai-review/rounds/1'])(
    'a symlink at %s is not written through',
    async (name) => {
      const [repo, outside] = [repository(), folder()];
      fs.mkdirSync(path.dirname(repo.at(name)), { recursive: true });
      fs.symlinkSync(name.includes('.', 1) ? `${outside}/file` : outside, repo.at(name));
      await expect(loadMessage(planText(), { cwd: repo.root })).rejects.toMatchObject({ code: 'UNSAFE_STATE' });
      expect(fs.readdirSync(outside)).toEqual([]);
    },
  );
});

describe('unusual repositories', () => {
  test('a whole loop leaves .git byte for byte as it was', async () => {
    const start = dirtyRepository();
    const before = digestOf(start.at('.git'));
    const repo = await finished({}, start);
    await repo.call(buildReview);
    await repo.call(undoRun, { all: true });
    expect(digestOf(repo.at('.git'))).toBe(before);
  });

  test('a linked worktree has a run of its own', async () => {
    const main = await loaded();
    const linked = path.join(folder(), 'linked');
    main.git('worktree', 'add', '-q', linked);
    fs.writeFileSync(path.join(linked, 'a.txt'), 'one\n');
    expect(cli(['run', saved(planText([TWO_STEPS[0]])), '--json'], { cwd: linked }).json.verified).toBe(true);
    expect((await main.call(readStatus)).phase).toBe('executing');
  });

  test('the review says that it cannot see into a submodule', async () => {
    const start = repository();
    start.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', repository().root, 'vendor');
    const repo = await finished({}, start);
    repo.write('vendor/README.md', 'edited\n');
    expect(said(await repo.call(buildReview))).toMatch(/submodule.*vendor/i);
  });

  test('a merge in progress can be resolved as a step, and undone', async () => {
    const start = repository({ 'a.txt': 'base\n' });
    for (const branch of ['other', 'main']) {
      start.git('checkout', '-qB', branch, 'main');
      start.write('a.txt', `${branch}\n`);
      start.commitAll();
    }
    expect(() => start.git('merge', 'other')).toThrow();
    const conflicted = start.read('a.txt');
    const repo = await finished({}, start);
    expect(statuses((await repo.call(buildReview)).review.stepResults)).toEqual(['DONE', 'DONE']);
    await repo.call(undoRun, { all: true });
    expect([repo.read('a.txt'), repo.has('.git/MERGE_HEAD')]).toEqual([conflicted, true]);
  });
});
