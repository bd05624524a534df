import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { planText } from './documents/lint/example-plan.js';
import { folder, PROJECT } from './support/repository.js';

const VAGUE = planText({ field: '- Change: Fix callers as needed.' });

/** Runs remark-cli in a project that has planrelay installed. */
function remark(files, options) {
  const cwd = folder();
  fs.mkdirSync(path.join(cwd, 'node_modules'));
  fs.symlinkSync(PROJECT, path.join(cwd, 'node_modules/planrelay'), 'junction');
  const config = JSON.stringify({ plugins: [['planrelay/remark', options ?? {}]] });
  for (const [name, text] of Object.entries({ ...files, '.remarkrc.json': config })) {
    fs.writeFileSync(path.join(cwd, name), text);
  }
  const args = [path.join(PROJECT, 'node_modules/remark-cli/cli.js'), '.', '--no-stdout', '--no-color', '--verbose'];
  return spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
}

test('a warning is reported with its place, rule and hint, and other markdown is passed over', () => {
  const { status, stderr } = remark({ 'plan.md': VAGUE, 'README.md': '# A project\n' });
  expect(status).toBe(0);
  expect(stderr).toMatch(
    /^20:23-20:32 +warning "as needed" leaves a decision to the executor\. +vague-wording +planrelay$/m,
  );
  expect(stderr).toContain('Say exactly what to do');
  expect(stderr).toContain('README.md: no issues found');
});

test('an error fails the run, and the next file is still checked', () => {
  const { status, stderr } = remark({ 'a.md': VAGUE, 'b.md': VAGUE }, { lint: { 'vague-wording': 'error' } });
  expect(status).toBe(1);
  expect(stderr).toContain('2 errors');
});

test('a misspelt option is refused by name', () => {
  const { status, stderr } = remark({ 'plan.md': VAGUE }, { lint: { 'vague-words': 'off' } });
  expect(status).toBe(1);
  expect(stderr).toContain('vague-words');
});
