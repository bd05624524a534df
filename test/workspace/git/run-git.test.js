import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { listUnfinished, readHead } from '../../../src/workspace/git/history/head.js';
import { findRepository } from '../../../src/workspace/git/repository.js';
import { runGit, tryGit } from '../../../src/workspace/git/run-git.js';
import { folder, repository } from '../../support/repository.js';
import { project } from './project.js';

const { stdout: version } = await tryGit({ cwd: '.' }, ['--version']);
const [major, minor] = version.match(/\d+/g).map(Number);
const isAtLeast = (wanted) => major > 2 || minor >= wanted;

/** Runs a shell command as git runs an alias. */
const shell = (command, context, input) =>
  tryGit({ cwd: folder(), ...context, config: [`alias.try=!${command}`] }, ['try'], input);

/** Puts a script first on PATH under git's name. */
function replaceGit(script) {
  const bin = folder();
  fs.writeFileSync(`${bin}/git`, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  vi.stubEnv('PATH', `${bin}:${process.env.PATH}`);
}

test('a failure keeps its exit code and its output, also with nothing on stderr', async () => {
  expect(await shell('echo out; echo err >&2; exit 3')).toEqual({ exitCode: 3, stdout: 'out\n', stderr: 'err\n' });
  await expect(runGit({ cwd: repository().root }, ['rev-parse', '--verify', '--quiet', 'nope'])).rejects.toMatchObject({
    code: 'GIT_FAILED',
    message: 'git rev-parse failed: exit 1',
  });
});

test('a git that is killed gives no answer', async () => {
  replaceGit('echo half; kill -KILL $$');
  await expect(tryGit({ cwd: folder() }, ['status'])).rejects.toThrow('git status failed: it was ended by a signal');
});

test('a silent command ends with no timer', async ({ onTestFinished }) => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  expect(await shell('true')).toEqual({ exitCode: 0, stdout: '', stderr: '' });
});

test('output that arrives after git has exited is kept', async () => {
  replaceGit('echo early; (sleep 0.2; echo late) &');
  expect(await runGit({ cwd: folder() }, ['status'])).toBe('early\nlate\n');
});

test.each([undefined, '', ' a\r\n\0é\n\n'])('the input %j ends, and comes back untrimmed', async (input) => {
  expect((await shell('cat', {}, input)).stdout).toBe(input ?? '');
});

test('a git that stops reading is judged by its exit code', async () => {
  expect((await shell('exit 4', {}, 'x'.repeat(2 ** 20))).exitCode).toBe(4);
});

test("the user's environment and settings reach git, but not what a hook exports", async () => {
  const warn = vi.spyOn(process, 'emitWarning');
  const settings = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'safe.directory', GIT_CONFIG_VALUE_0: '/mine' };
  const guarded = { EDITOR: 'vi', VISUAL: 'vi', PAGER: 'less', PREFIX: '/usr', SSH_ASKPASS: 'ask' };
  const variables = { ...settings, ...guarded, MINE: 'kept', GIT_INDEX_FILE: 'hook' };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  const command = 'echo "$MINE $EDITOR $GIT_OBJECT_DIRECTORY [$GIT_INDEX_FILE]"; git config safe.directory';
  expect((await shell(command, { env: { GIT_OBJECT_DIRECTORY: 'ours' } })).stdout).toBe('kept vi ours []\n/mine\n');
  expect(warn).not.toHaveBeenCalled();
  warn.mockRestore();
});

test('a patch keeps the bytes of a Latin-1 file', async () => {
  const repo = await project();
  const tree = await repo.snapshot();
  repo.write('old.txt', Buffer.from('café\n', 'latin1'));
  expect(fs.readFileSync((await repo.patchSince(tree)).file, 'latin1')).toContain('+café\n');
});

test.runIf(isAtLeast(56))("a snapshot runs no hook from git's config", async () => {
  const repo = await project();
  const ran = `${folder()}/ran`;
  repo.git('config', 'hook.note.event', 'post-index-change');
  repo.git('config', 'hook.note.command', `touch ${ran}; :`);
  repo.write('new.txt', 'new\n');
  await repo.snapshot();
  expect(fs.existsSync(ran)).toBe(false);
  repo.git('add', 'new.txt');
  expect(fs.existsSync(ran)).toBe(true);
});

test.each(['files', ...(isAtLeast(45) ? ['reftable'] : [])])(
  'a cherry-pick is seen with refs in %s',
  async (format) => {
    vi.stubEnv('GIT_DEFAULT_REF_FORMAT', format);
    const repo = repository(undefined, { commit: false });
    for (const text of ['one', 'two', 'three']) {
      repo.write('a.txt', text);
      repo.commitAll();
    }
    const found = await findRepository(repo.root);
    expect(await readHead(found)).toMatchObject({ branch: 'main', isMerging: false });
    expect(() => repo.git('cherry-pick', 'HEAD~1')).toThrow();
    expect(await readHead(found)).toMatchObject({ branch: 'main', isMerging: true });
    expect(await listUnfinished(found)).toEqual(['cherry-pick']);
  },
);
