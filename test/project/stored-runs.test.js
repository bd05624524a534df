// Each fixture is a repository as a release left it. Every later version must open all of them.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildReview, loadMessage, nextStep, parseDocument, readStatus, undoRun } from '../../src/index.js';
import { readConfig } from '../../src/run/config/config.js';
import { FORMAT_VERSION } from '../../src/run/events.js';
import { folder, PROJECT } from '../support/repository.js';
import { said, statuses } from '../support/runs.js';

const VERSIONS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);

describe.each(VERSIONS)('a run stored in format %i', (version) => {
  function unpack() {
    const cwd = folder();
    const fixture = path.join(PROJECT, `fixtures/stored-runs/format-${version}.tar.gz`);
    execFileSync('tar', ['--no-same-owner', '-xzf', fixture], { cwd });
    const at = (name) => path.join(cwd, name);
    return { cwd, at, read: (name) => fs.readFileSync(at(name), 'utf8') };
  }

  test('stands where it stood, with its config', async () => {
    const { cwd } = unpack();
    const report = await readStatus({ cwd });
    expect(report).toMatchObject({ phase: 'executing', round: 2, work: { step: 2, files: ['four.txt'], failures: 1 } });
    expect(statuses(report.steps)).toEqual(['DONE', 'FAILED']);
    expect(await readConfig(cwd)).toMatchObject({
      timeout: 30,
      generated: ['*.gen'],
      lint: { 'step-count': 'off' },
      agentTimeout: 60,
      maxTokens: 9000,
    });
  });

  test('gives back what an undo discarded, and the files of its start', async () => {
    const { cwd, read } = unpack();
    await undoRun({ cwd, redo: true });
    expect(read('four.txt')).toBe('a draft\n');
    await undoRun({ cwd, all: true });
    const texts = fs.readdirSync(cwd).filter((name) => name.endsWith('.txt'));
    expect(texts.sort().map(read)).toEqual(['mine\n', 'my own notes\r\n', 'zero\n']);
  });

  test('goes on to ACCEPT, and keeps the archive whole', async () => {
    const { cwd, at, read } = unpack();
    fs.writeFileSync(at('four.txt'), 'four\n');
    expect(await nextStep({ cwd })).toMatchObject({ phase: 'finished', verified: true });
    const report = await buildReview({ cwd });
    expect(report.review).toMatchObject({ goal: 'Count on.', firstGoal: 'Count to two.' });
    expect(report.review.diff.patch.match(/^\+\w+$/gm)).toEqual(['+four', '+three']);
    expect(read('.ai-review/cumulative.patch')).toContain('+extra');
    expect(said(report)).toContain('mine.txt');

    expect(await loadMessage('Verdict: ACCEPT', { cwd })).toMatchObject({ phase: 'accepted' });
    const archived = fs.readdirSync(at('.ai-review/archive')).map((id) => {
      const { goal, rounds } = JSON.parse(read(`.ai-review/archive/${id}/completion.json`));
      const kinds = ['plan', 'review', 'reply'].map(
        (name) => parseDocument(read(`.ai-review/archive/${id}/rounds/1/${name}.md`)).value.kind,
      );
      expect(kinds).toEqual(['plan', 'review-request', 'review-reply']);
      return `${goal} ${rounds.map(({ verdict }) => verdict)}`;
    });
    expect(archived.sort()).toEqual(['Begin. ACCEPT', 'Count to two. REVISE,ACCEPT']);
  });
});

// One repository for each stage at which the first release could leave a run. Its plan asks for a.txt and b.txt.
describe('a run that format 1 left', () => {
  function unpack(stage) {
    const cwd = folder();
    const fixture = path.join(PROJECT, 'fixtures/stored-runs/format-1-stages.tar.gz');
    execFileSync('tar', ['--no-same-owner', '--strip-components=1', '-xzf', fixture, stage], { cwd });
    return cwd;
  }

  test.each([
    ['loaded', 'step_open'],
    ['failed', 'check_failed'],
    ['halted', 'halted'],
    ['needs-decision', 'review_ready'],
    ['blocked', 'forbidden_files'],
    ['manual-check', 'manual_check'],
    ['undone', 'step_open'],
    ['finished', 'review_due'],
    ['finished-work', 'review_ready'],
    ['in-review', 'review_ready'],
  ])('%s is at %s, and goes on to ACCEPT', async (stage, reason) => {
    const cwd = unpack(stage);
    let report = await readStatus({ cwd });
    expect(report.action.reason).toBe(reason);
    const write = (name, text) => fs.writeFileSync(path.join(cwd, name), text);
    write('README.md', 'A project.\n');
    write('a.txt', 'one\n');
    while (report.work) {
      if (report.work.step === 2) write('b.txt', 'two\n');
      report = await nextStep({ cwd, note: 'It is right.', retry: Boolean(report.halt) });
      expect(report.ok).toBe(true);
    }
    expect((await buildReview({ cwd, prove: false })).review.diff.patch).toContain('+one');
    expect(await loadMessage('Verdict: ACCEPT', { cwd })).toMatchObject({ phase: 'accepted' });
  });

  test('accepted stays so', async () => {
    expect(await readStatus({ cwd: unpack('accepted') })).toMatchObject({ phase: 'accepted', verified: true });
  });
});
