import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { abortRun, buildReview, loadMessage, nextStep, readStatus, undoRun } from '../../src/index.js';
import { cli, folder, repository, saved } from '../support/repository.js';
import { finished, loaded, planText, said, start, statuses, TWO_STEPS, until } from '../support/runs.js';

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

describe('SIGKILL', () => {
  const WORK = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`work/${index}.txt`, `${index}\n`]));
  const holds = (repo, files) => expect(Object.keys(files).map(repo.read)).toEqual(Object.values(files));
  const SCENES = {
    load: {
      prepare: async () => dirtyRepository(),
      args: () => ['load', saved(planText())],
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
      async prepare() {
        const repo = await loaded([TWO_STEPS[0]], {}, dirtyRepository());
        repo.write('a.txt', 'one\n');
        return repo;
      },
      args: () => ['next'],
      carryOn: async (repo) => expect(await repo.call(nextStep)).toMatchObject({ phase: 'finished', verified: true }),
    },
    review: {
      async prepare() {
        const repo = await finished({}, dirtyRepository());
        repo.write('b.txt', 'two\nmore\n');
        return repo;
      },
      args: () => ['review', '--stdout'],
      async carryOn(repo) {
        const { verified, review } = await repo.call(buildReview);
        expect([verified, review.diff.patch]).toEqual([true, expect.stringContaining('+more')]);
      },
    },
    undo: {
      async prepare() {
        const repo = await loaded(TWO_STEPS, {}, dirtyRepository());
        for (const [name, content] of Object.entries(WORK)) repo.write(name, content);
        return repo;
      },
      args: () => ['undo', '--all'],
      async carryOn(repo) {
        await repo.call(undoRun, { all: true });
        expect(Object.keys(WORK).filter(repo.has)).toEqual([]);
        await repo.call(undoRun, { redo: true });
        holds(repo, WORK);
      },
    },
  };

  test.each(Object.keys(SCENES))(
    'at any point of %s, the next call carries on and no file is lost',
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
      const points = Number(process.env.KILL_POINTS ?? 10);
      const ends = [];
      for (const [index, jitter] of fc.sample(fc.nat(99), { seed: 20, numRuns: points }).entries()) {
        ends.push((await play((lasted * (index + jitter / 100)) / points)).end);
      }
      expect(ends).toContain('SIGKILL');
    },
  );
});

describe('signals and rivals', () => {
  async function midCheck() {
    const marks = folder();
    const repo = await loaded([[[], `touch ${marks}/started; sleep 2; touch ${marks}/survived`]]);
    const child = start(repo, ['next']);
    await until(() => fs.existsSync(`${marks}/started`));
    return { repo, child, survived: () => fs.existsSync(`${marks}/survived`) };
  }

  test('Ctrl-C ends the check, costs no attempt and exits 130', async () => {
    const { repo, child, survived } = await midCheck();
    expect(await child.kill('SIGINT')).toBe(130);
    await sleep(2300);
    expect([survived(), (await repo.call(readStatus)).work.failures]).toEqual([false, 0]);
  });

  test('a second writer is refused, while status still answers', async () => {
    const { repo, child } = await midCheck();
    await expect(repo.call(nextStep)).rejects.toMatchObject({ code: 'LOCKED' });
    expect((await repo.call(readStatus)).notices.join()).toContain('Another planrelay');
    expect(await child.ended).toBe(0);
  });

  test('calls that start together never run a check at the same time', async () => {
    const marks = folder();
    const repo = await loaded([
      [[], `mkdir ${marks}/busy || touch ${marks}/overlap; sleep 0.3; rmdir ${marks}/busy; false`],
    ]);
    const settled = await Promise.allSettled([1, 2, 3].map(() => repo.call(nextStep)));
    const ran = settled.filter(({ status }) => status === 'fulfilled').length;
    expect(settled.filter(({ reason }) => reason?.code === 'LOCKED')).toHaveLength(3 - ran);
    expect([ran > 0, fs.existsSync(`${marks}/overlap`), (await repo.call(readStatus)).work.failures]).toEqual([
      true,
      false,
      ran,
    ]);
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
    const newer = `${repo.read(LOG).replace('"formatVersion":1', '"formatVersion":2')}{"torn`;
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
