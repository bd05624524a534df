import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { initProject } from '../../../src/engine/commands/init-project.js';
import { folder, repository } from '../../support/repository.js';

afterEach(() => vi.unstubAllEnvs());

test('installs at the root of the repository that `cwd` is in', async () => {
  const { root } = repository({ 'app/a.txt': '' });
  const { files, architectSheet } = await initProject({ cwd: path.join(root, 'app') });
  expect(files.map((file) => fs.existsSync(path.join(root, file.path)))).toEqual([true, true]);
  expect(fs.existsSync(architectSheet)).toBe(true);
});

test("installs for the user with no repository, also through the user's own symlink", async () => {
  const [home, dotfiles] = [folder(), folder()];
  fs.symlinkSync(dotfiles, path.join(home, '.claude'));
  vi.stubEnv('HOME', home);
  vi.stubEnv('USERPROFILE', home);
  expect((await initProject({ cwd: folder(), global: true })).files).toEqual([
    { path: path.join(home, '.agents/skills/plan-executor/SKILL.md'), outcome: 'installed' },
    { path: path.join(home, '.claude/skills/plan-executor/SKILL.md'), outcome: 'installed' },
  ]);
  expect(fs.readdirSync(dotfiles)).toEqual(['skills']);
});
