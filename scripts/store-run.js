// Saves a small repository, as this build leaves it, to fixtures/stored-runs/format-<version>.tar.gz.
// Run it once for each new format version. The fixture of a released version is never made again.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildReview, loadMessage, nextStep, renderPlan, undoRun } from '../dist/index.js';
import { importSource } from './import-source.js';

const { FORMAT_VERSION } = await importSource('run/events.ts');

const FIXTURE = fileURLToPath(new URL(`../fixtures/stored-runs/format-${FORMAT_VERSION}.tar.gz`, import.meta.url));
const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'stored-run-'));
const write = (name, text) => fs.writeFileSync(path.join(cwd, name), text);
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], { cwd });

/** Each step writes one word into one file. */
function plan(goal, words) {
  return renderPlan({
    goal,
    context: 'A small project.',
    doNot: ['Edit `README.md`'],
    steps: words.map((word) => ({
      title: `Write ${word}`,
      files: [`${word}.txt`],
      change: `Put "${word}" in the file.`,
      verify: [{ command: `cat ${word}.txt`, expected: `prints \`${word}\`` }],
    })),
    finalAcceptance: [{ command: `test -s ${words[0]}.txt`, expected: 'exit 0' }],
    stopConditions: ['A file cannot be written'],
  });
}

async function doStep(word, text = word) {
  write(`${word}.txt`, `${text}\n`);
  await nextStep({ cwd });
}

git('init', '--quiet', '--initial-branch=main', '--template=');
write('README.md', 'A project.\n');
const config = { timeout: 30, generated: ['*.gen'], lint: { 'step-count': 'off' }, agentTimeout: 60, maxTokens: 9000 };
write('planrelay.config.json', `${JSON.stringify(config, null, 2)}\n`);
git('add', '--all');
git('commit', '--quiet', '--message', 'Start');

await loadMessage(plan('Begin.', ['zero']), { cwd });
await doStep('zero');
await buildReview({ cwd });
await loadMessage('Verdict: ACCEPT', { cwd });

write('notes.txt', 'my own notes\r\n');
await loadMessage(plan('Count to two.', ['one', 'two']), { cwd });
await doStep('one', 'wrong');
await doStep('one');
write('extra.txt', 'extra\n');
await doStep('two');
await nextStep({ cwd, note: 'Step 2 needs it.' });
await buildReview({ cwd });
await loadMessage(`Verdict: REVISE\n\n${plan('Count on.', ['three', 'four'])}`, { cwd });
write('mine.txt', 'mine\n');
await doStep('three');
await nextStep({ cwd, adopt: ['mine.txt'] });
await doStep('four', 'a draft');
await undoRun({ cwd });

fs.mkdirSync(path.dirname(FIXTURE), { recursive: true });
execFileSync('tar', ['--create', '--gzip', '--owner=0', '--group=0', '--numeric-owner', '--file', FIXTURE, '.'], {
  cwd,
});
fs.rmSync(cwd, { recursive: true });
