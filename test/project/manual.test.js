import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { configSchema } from '../../src/run/config/config.js';
import { cli, ENV, folder, PROJECT, repository } from '../support/repository.js';
import { planText } from '../support/runs.js';

const DOCS = fs.readdirSync(path.join(PROJECT, 'docs')).map((name) => `docs/${name}`);
const PAGES = ['README.md', ...DOCS.filter((name) => name.endsWith('.md'))];
const FENCED = /^ *(`{3,})(\w*)\n([\s\S]*?)^ *\1$/gm;
const LINK = /\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g;
const PRINTED = /(?<=^console\.log\(.*\); \/\/ ).*/gm;

const read = (page) => fs.readFileSync(path.join(PROJECT, page), 'utf8');
const blocksOf = (text, language) =>
  [...text.matchAll(FENCED)].flatMap(([, , info, body]) => (info === language ? body : []));
const proseOf = (page) => read(page).replace(FENCED, '');

test.each(['README.md', 'docs/api.md'].flatMap((page) => blocksOf(read(page), 'js').map((code) => [page, code])))(
  'an example in %s prints what it says',
  (_page, code) => {
    const repo = repository({ 'a.txt': 'one\n', 'b.txt': 'two\n', 'plan.md': planText() });
    const home = folder();
    fs.mkdirSync(path.join(home, 'node_modules'));
    fs.symlinkSync(PROJECT, path.join(home, 'node_modules/planrelay'));
    fs.writeFileSync(path.join(home, 'example.mjs'), code);
    const output = execFileSync(process.execPath, [path.join(home, 'example.mjs')], { cwd: repo.root, env: ENV });
    expect(String(output).trim().split('\n')).toEqual(code.match(PRINTED));
  },
);

test('the first loop reaches ACCEPT', () => {
  const [plan] = blocksOf(read('docs/first-loop.md'), 'markdown');
  const repo = repository(
    { 'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }' },
    { commit: false },
  );
  repo.write('plan.md', plan);
  expect(repo.cli('apply', 'plan.md').stdout).toMatch(/^VERIFIED/m);
  expect(cli(['load', '-'], { cwd: repo.root, input: 'Verdict: ACCEPT\n' }).stdout).toMatch(/^ACCEPT\./);
});

test('every command, option and setting is in docs/cli.md', () => {
  const commands = cli(['--help']).stdout.match(/(?<=^ {2})(?!help)[a-z]+/gm);
  const options = commands.flatMap((command) => cli([command, '--help']).stdout.match(/(?<=^ {2})--[\w-]+/gm) ?? []);
  const settings = Object.keys(configSchema.shape).filter((key) => key !== '$schema');
  const manual = read('docs/cli.md');
  expect(commands).toEqual(expect.arrayContaining(['init', 'render']));
  expect([...commands, ...options, ...settings].filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const isBroken = ([, file, anchor]) => {
    const target = file ? path.join(path.dirname(page), file) : page;
    if (!fs.existsSync(path.join(PROJECT, target))) return true;
    return (
      anchor &&
      !proseOf(target)
        .match(/(?<=^#+ ).*/gm)
        .map(anchorOf)
        .includes(anchor)
    );
  };
  expect([...proseOf(page).matchAll(LINK)].filter(isBroken).map(([link]) => link)).toEqual([]);
});
