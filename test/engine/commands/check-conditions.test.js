import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { nextStep } from '../../../src/index.js';
import { repository } from '../../support/repository.js';
import { loaded } from '../../support/runs.js';

const hasPython = spawnSync('python3', ['--version']).status === 0;

test.runIf(hasPython)("a check does not run the bytecode of the executor's earlier text", async () => {
  const start = repository({ '.gitignore': '__pycache__/\n', 'gate.py': 'OPEN = 0\n' });
  const repo = await loaded([[['gate.py'], 'python3 -c "import gate; assert gate.OPEN == 1"']], undefined, start);
  const save = (text) => {
    repo.write('gate.py', text);
    fs.utimesSync(path.join(repo.root, 'gate.py'), 2e9, 2e9);
  };
  save('OPEN = 1\n');
  execFileSync('python3', ['-E', '-m', 'py_compile', 'gate.py'], { cwd: repo.root });
  save('OPEN = 2\n');
  expect((await repo.call(nextStep)).checks[0].status).toBe('FAIL');
});

test('git diff --check also holds for a new file', async () => {
  const start = repository({ '.gitattributes': '*.md -whitespace\n' });
  const repo = await loaded([[['new.txt', 'new.md'], 'git diff --check']], undefined, start);
  repo.write('new.md', 'a line break  \n');
  repo.write('new.txt', 'one\ntwo \n');
  const [{ status, reason }] = (await repo.call(nextStep)).checks;
  expect([status, reason]).toEqual(['FAIL', expect.stringContaining('new.txt:2: trailing whitespace')]);
  repo.write('new.txt', 'one\ntwo\n');
  expect((await repo.call(nextStep)).checks[0].status).toBe('PASS');
});
