import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { writePage } from '../../../src/review/page/write-page.ts';
import { folder } from '../../support/repository.js';

const FORGED = '</pre></title><img src=x onerror=alert(1)><!--2-->';
const HAS_CHROMIUM = spawnSync('chromium', ['--version']).status === 0;

const newFile = (name, lines) =>
  `diff --git a/${name} b/${name}\nnew file mode 100644\n--- /dev/null\n+++ b/${name}\n@@ -0,0 +1,${lines.length} @@\n${lines.map((line) => `+${line}\n`).join('')}`;

function pageOf(text, diff) {
  const check = { step: 1, command: text, expected: text, status: 'FAIL', reason: text, output: text };
  const steps = [{ title: text, status: 'FAILED', note: text }];
  const rounds = [{ number: 1, goal: text, steps, checks: [{ ...check, withoutChange: text }], verdict: null }];
  return writePage({ rounds, verified: false, caveats: [text] }, { patch: '', notes: [text], unnoticed: [], ...diff });
}

test('the note stands under the line that no check notices, in that file alone', () => {
  const patch = newFile('a.js', ['one();', 'two();', 'three();']) + newFile('b.js', ['four();', 'five();']);
  const page = pageOf('Go', { patch, unnoticed: [{ path: 'a.js', line: 2, change: 'call deleted' }] });
  expect(page.match(/\w+\(\);|with this call deleted/g).join(' ')).toBe(
    'one(); two(); with this call deleted three(); four(); five();',
  );
});

test('of 200 files, only one with a note starts open, and one that is too large is only named', () => {
  const files = Array.from({ length: 199 }, (_, n) => newFile(`f${n}.js`, ['go();']));
  const patch = files.join('') + newFile('big.js', Array(30_000).fill('large();'));
  const page = pageOf('Go', { patch, unnoticed: [{ path: 'f7.js', line: 1, change: 'call deleted' }] });
  expect(page.match(/<details class="file"/g)).toHaveLength(200);
  expect(page.match(/(?<=class="file" open><summary><code>)[\w.]+/g)).toEqual(['f7.js']);
  expect(page).toMatch(/big\.js.*\+30000.*Too large/);
  expect(page).not.toContain('large();');
});

test.runIf(HAS_CHROMIUM)("in Chromium, the work's text makes no element", () => {
  const home = folder();
  const file = path.join(home, 'page.html');
  const patch = newFile('<img src=x>.js', [FORGED]).replace('@@\n', `@@ ${FORGED}\n`);
  fs.writeFileSync(file, pageOf(FORGED, { patch }));
  const flags = ['headless', 'disable-gpu', 'no-first-run', 'disable-background-networking', 'dump-dom'];
  flags.push('disable-component-update', 'host-resolver-rules=MAP * ~NOTFOUND', `user-data-dir=${home}`);
  if (process.getuid?.() === 0) flags.push('no-sandbox');
  const args = [...flags.map((flag) => `--${flag}`), pathToFileURL(file).href];
  const { stdout } = spawnSync('chromium', args, { encoding: 'utf8' });
  expect(stdout).toContain('<pre>&lt;/pre&gt;&lt;/title&gt;&lt;img src=x onerror=alert(1)&gt;');
  expect(stdout).toContain('<code>&lt;img src=x&gt;.js</code>');
  expect(stdout).not.toContain('<img');
});
