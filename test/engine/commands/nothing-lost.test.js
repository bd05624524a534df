// Random sequences of what a person, git and planrelay do to the files.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { abortRun, nextStep, undoRun } from '../../../src/index.js';
import { commitWrites, prepareWrites } from '../../../src/workspace/gate/edits.js';
import { EFFORT, seeded } from '../../support/effort.js';
import { repository } from '../../support/repository.js';
import { loaded } from '../../support/runs.js';
import { open } from '../../workspace/git/project.js';

const place = fc.constantFrom('a.txt', 'x.nb', 'notes.log', 'data', 'data/db', 'moved', 'moved/db', 'src/b.txt');
const rules = fc.subarray(['data/', 'moved/', '*.log', 'src', 'a.txt']).map((lines) => `${lines.join('\n')}\n`);
const attributes = fc.constantFrom('', '* text=auto\n', '* filter=strip\n');
const action = (weight, name, ...args) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...args) });
const actions = fc.oneof(
  action(4, 'write', place, fc.constantFrom('\n', '\r\n', '\0')),
  action(2, 'addOutput', place),
  action(1, 'remove', place),
  action(3, 'move', place, place),
  action(3, 'setFile', fc.constant('.gitignore'), rules),
  action(1, 'setFile', fc.constant('.gitattributes'), attributes),
  action(1, 'writeWhatGitHolds', place),
  action(1, 'commit'),
  action(1, 'gc'),
  action(1, 'next'),
  action(2, 'edit', place, fc.boolean()),
  action(3, 'undo', fc.boolean()),
  action(3, 'redo'),
  action(1, 'undoAndRedo'),
);

/** The bytes of each file under `root`, by path. */
function filesOf(root, folder = '') {
  const entries = fs.readdirSync(path.join(root, folder), { withFileTypes: true });
  const visible = entries.filter(({ name }) => !['.git', '.ai-review', 'snapshots'].includes(name));
  return visible.reduce((files, entry) => {
    const name = path.join(folder, entry.name);
    const found = entry.isDirectory()
      ? filesOf(root, name)
      : { [name]: fs.readFileSync(path.join(root, name), 'latin1') };
    return Object.assign(files, found);
  }, {});
}

/** Each action by its name. `owed` gathers the contents that went from the files while planrelay was at work. */
function actorsIn(repo, workspace, owed) {
  let count = 0;
  const unique = () => `text ${++count}`;
  const remove = (name) => fs.rmSync(repo.at(name), { recursive: true, force: true });
  const isFile = (name) => fs.existsSync(repo.at(name)) && fs.statSync(repo.at(name)).isFile();
  const clear = (name) => remove(isFile(path.dirname(name)) ? path.dirname(name) : name);
  const setFile = (name, text) => {
    clear(name);
    repo.write(name, text);
  };
  const watch = async (call) => {
    const before = filesOf(repo.root);
    const result = await call().catch((error) => {
      if (!/is in the way|no undo has discarded|will not edit it/.test(error.message)) throw error;
      expect(filesOf(repo.root), 'a refusal changes nothing').toEqual(before);
    });
    const left = Object.values(filesOf(repo.root));
    for (const text of Object.values(before)) if (!left.includes(text) && text !== 'from the plan') owed.add(text);
    return result;
  };
  const undo = (options) => watch(() => repo.call(undoRun, options));
  return {
    setFile,
    write: (name, ending) => setFile(name, unique() + ending),
    addOutput: (name) => isFile(name) && fs.appendFileSync(repo.at(name), `OUT: ${unique()}\n`),
    remove: (name) => fs.existsSync(repo.at(name)) && remove(name),
    move(from, to) {
      if (!fs.existsSync(repo.at(from)) || from.startsWith(to) || to.startsWith(from)) return;
      clear(to);
      fs.mkdirSync(path.dirname(repo.at(to)), { recursive: true });
      fs.renameSync(repo.at(from), repo.at(to));
    },
    writeWhatGitHolds(name) {
      setFile(name, `${unique()}\n`);
      repo.git('hash-object', '-w', name);
    },
    commit() {
      repo.git('add', '-A');
      repo.git('commit', '-q', '--allow-empty', '-m', 'Save');
    },
    gc: () => repo.git('gc', '-q', '--prune=now'),
    next: () => watch(() => repo.call(nextStep)),
    edit: (name, deletes) =>
      watch(async () => {
        const writes = [{ path: name, text: deletes ? null : 'from the plan' }];
        await commitWrites(workspace, await prepareWrites(workspace, writes));
      }),
    undo: (all) => undo({ all }),
    redo: () => undo({ redo: true }),
    async undoAndRedo() {
      const before = filesOf(repo.root);
      const undone = await undo({});
      if (undone && !undone.notices[0].startsWith('Nothing')) await undo({ redo: true });
      expect(filesOf(repo.root)).toEqual(before);
    },
  };
}

test('whatever planrelay takes from the files is in them again, committed, or in the archive', {
  timeout: 120_000 * EFFORT,
}, async () => {
  const property = fc.asyncProperty(fc.array(actions, { minLength: 12, maxLength: 18 }), async (sequence) => {
    const start = repository({
      '.gitignore': 'data/\n*.log\n',
      '.gitattributes': '*.nb filter=strip\n',
      'x.nb': 'code\n',
    });
    start.git('config', 'filter.strip.clean', 'grep -av ^OUT: || true');
    for (const name of ['a.txt', 'data/db', 'notes.log']) start.write(name, `my own ${name}\r\n`);
    const repo = await loaded(
      [1, 2, 3].map(() => [null, 'test -d .git']),
      {},
      start,
    );
    const owed = new Set();
    const actors = actorsIn(repo, (await open(repo)).workspace, owed);
    for (const [name, ...args] of [...sequence, ['undo', true], ['gc']]) await actors[name](...args);
    await repo.call(abortRun);

    const found = [repo.root, repo.at('.ai-review/archive')].flatMap((root) => Object.values(filesOf(root)));
    const committed = () => repo.git('rev-list', '--objects', '--no-object-names', 'HEAD');
    const missing = [...owed].filter((text) => !found.includes(text));
    const history = missing.length > 0 ? committed() : '';
    expect(missing.filter((text) => !history.includes(blobId(text)))).toEqual([]);
  });
  await fc.assert(property, { ...seeded(1, 4), endOnFailure: true });
});

function blobId(text) {
  return createHash('sha1').update(`blob ${text.length}\0${text}`, 'latin1').digest('hex');
}
