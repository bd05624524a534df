import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { installSkill } from '../../../src/engine/agents/install-skill.js';
import { cli, folder, PROJECT, repository } from '../../support/repository.js';

const AGENTS = '.agents/skills/plan-executor/SKILL.md';
const CLAUDE = '.claude/skills/plan-executor/SKILL.md';

const install = async (repo, skill) => (await installSkill(repo.root, skill)).map(({ outcome }) => outcome);

test('installing again changes nothing, also after a checkout with CRLF', async () => {
  const repo = repository();
  expect(await install(repo, 'one\n')).toEqual(['installed', 'installed']);
  repo.write(CLAUDE, repo.read(CLAUDE).replaceAll('\n', '\r\n'));
  expect(await install(repo, 'one\n')).toEqual(['unchanged', 'unchanged']);
});

test.each([
  ['edited', (text) => text.replace('one', 'mine')],
  ['added to', (text) => `${text}mine\n`],
  ['replaced', () => 'mine\n'],
  ['emptied', () => ''],
])('a new version upgrades an untouched file, and keeps one that the user %s', async (_, change) => {
  const repo = repository();
  await install(repo, 'one\n');
  const mine = change(repo.read(CLAUDE));
  repo.write(CLAUDE, mine);
  expect(await install(repo, 'two\n')).toEqual(['upgraded', 'kept']);
  expect([repo.read(AGENTS).split('\n')[0], repo.read(CLAUDE)]).toEqual(['two', mine]);
});

test.each([
  ['.claude', ''],
  ['.claude/skills/plan-executor', ''],
  [CLAUDE, 'missing.md'],
])('nothing is written through %s when it is a symlink out of the project', async (name, target) => {
  const [repo, outside] = [repository(), folder()];
  fs.mkdirSync(path.dirname(repo.at(name)), { recursive: true });
  fs.symlinkSync(path.join(outside, target), repo.at(name));
  expect(await install(repo, 'one\n')).toEqual(['installed', 'refused']);
  expect(fs.readdirSync(outside)).toEqual([]);
});

test('one skills folder may be a symlink to the other', async () => {
  const repo = repository();
  fs.symlinkSync('.agents', repo.at('.claude'));
  expect(await install(repo, 'one\n')).toEqual(['installed', 'unchanged']);
});

test('a file in place of a folder is an error that names the path', async () => {
  await expect(install(repository({ '.claude': '' }), 'one\n')).rejects.toMatchObject({
    code: 'IO',
    message: expect.stringContaining(`cannot install ${CLAUDE}`),
  });
});

describe('the command', () => {
  test("installs the template at the repository root, and points to the architect's sheet", () => {
    const repo = repository({ 'src/a.js': '' });
    const { status, stdout } = cli(['init'], { cwd: repo.at('src') });
    const template = fs.readFileSync(path.join(PROJECT, 'templates/plan-executor/SKILL.md'), 'utf8');
    expect([status, repo.read(AGENTS).slice(0, template.length)]).toEqual([0, template]);
    expect(stdout).toContain(`installed ${AGENTS}\ninstalled ${CLAUDE}\n`);
    expect(stdout).toContain(path.join(PROJECT, 'templates/architect.md'));
    expect(stdout).toMatch(/\nNEXT: .* ask --instructions .*\n$/);
  });

  test('falls short when the skill could be put nowhere', () => {
    const repo = repository();
    for (const name of ['.agents', '.claude']) fs.symlinkSync(folder(), repo.at(name));
    const { status, json } = repo.cli('init', '--json');
    expect([status, json.files.map(({ outcome }) => outcome)]).toEqual([1, ['refused', 'refused']]);
  });
});
