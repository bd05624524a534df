import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { planText } from '../../documents/lint/example-plan.js';
import { CLI, cli, folder, repository } from '../../support/repository.js';

const CLEAN = planText();
const VAGUE = planText({ field: '- Change: Fix callers as needed.' });
const BROKEN = CLEAN.replace('Parse ids.', '');

function validate(files, ...args) {
  const cwd = folder();
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    fs.writeFileSync(path.join(cwd, name), content);
  }
  return cli(['validate', ...args], { cwd, env: { GITHUB_WORKSPACE: cwd } });
}

describe('text', () => {
  test('a clean plan has nothing to fix', () => {
    expect(cli(['validate', '-'], { input: CLEAN })).toMatchObject({
      status: 0,
      stdout: 'Checked 1 document: 0 errors, 0 warnings.\nNEXT: nothing to fix\n',
    });
  });

  test('a problem is shown with its place, rule, source line and hint', () => {
    const { status, stdout } = validate({ 'plan.md': VAGUE }, 'plan.md');
    expect(status).toBe(0);
    expect(stdout.split('\n')).toEqual([
      'plan.md:20:23: warning: "as needed" leaves a decision to the executor. [vague-wording]',
      '> 20 | - Change: Fix callers as needed.',
      '     |                       ^^^^^^^^^',
      '  hint: Say exactly what to do, or name the condition: "Return 404 when the id is unknown."',
      '',
      'Checked 1 document: 0 errors, 1 warning.',
      'NEXT: read the warnings above; none of them stops a run',
      '',
    ]);
  });
});

describe('levels', () => {
  test('--strict fails on a warning', () => {
    const { status, stdout } = validate({ 'plan.md': VAGUE }, 'plan.md', '--strict');
    expect(status).toBe(1);
    expect(stdout).toMatch(/1 error, 0 warnings\.\nNEXT: fix the errors in plan\.md, then validate again\n$/);
  });

  test('--template allows placeholders', () => {
    const files = { 'plan.md': planText({ field: '- Verify: `<command>` → <expected result>' }) };
    expect([validate(files, 'plan.md').status, validate(files, 'plan.md', '--template').status]).toEqual([1, 0]);
  });

  test.each([
    ['vague-wording', 1],
    ['vague-words', 2],
  ])('the config sets %s to error: exit %i', (id, code) => {
    const files = { 'plan.md': VAGUE, 'planrelay.config.json': JSON.stringify({ lint: { [id]: 'error' } }) };
    const { status, stdout, stderr } = validate(files, 'plan.md');
    expect(status).toBe(code);
    expect(stdout + stderr).toContain(id);
  });
});

describe('folders', () => {
  const README = '# A project\n\nIt parses ids.\n';

  test('documents are found, other markdown is counted, and tool folders are skipped', () => {
    const skipped = ['node_modules/a/plan.md', '.git/plan.md', 'deep/.ai-review/plan.md', 'plan.txt'];
    const files = { 'b/[id].MD': CLEAN, '.plans/a.markdown': CLEAN, 'README.md': README, 'empty.md': '' };
    const { status, json } = validate(
      { ...files, ...Object.fromEntries(skipped.map((name) => [name, BROKEN])) },
      '.',
      'b',
      '--json',
    );
    expect(status).toBe(0);
    expect(json).toEqual({
      ok: true,
      files: ['.plans/a.markdown', 'b/[id].MD'].map((file) => ({ file, kind: 'plan', ok: true, diagnostics: [] })),
      passedOver: 2,
      unreadable: [],
    });
  });

  test('--strict names the markdown that it passed over', () => {
    const files = { 'notes.md': README, 'plan.md': CLEAN };
    expect(validate(files, '.', '--strict')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^notes\.md: passed over/),
    });
    expect(validate(files, '.', '--strict', '--json').json.passedOverFiles).toEqual(['notes.md']);
  });

  test('a file that is named outright is not passed over', () => {
    const { status, json } = validate({ 'README.md': README, 'plan.md': CLEAN }, '.', 'README.md', '--json');
    expect([status, json.passedOver]).toEqual([1, 0]);
    expect(json.files[0]).toMatchObject({ file: 'README.md', kind: null, ok: false });
  });

  test('finding no document is no success', () => {
    const { status, stdout } = validate({ 'README.md': README }, '.');
    expect(status).toBe(2);
    expect(stdout).toMatch(/^Found no document\. Passed over 1 other markdown file\.\nNEXT: /);
  });

  test('a plan in another encoding is not taken for other markdown', () => {
    const files = { 'a.md': CLEAN, 'b.md': Buffer.from(`\ufeff${CLEAN}`, 'utf16le') };
    expect(validate(files, '.')).toMatchObject({ status: 1, stdout: expect.stringContaining('Save it as UTF-8.') });
  });
});

describe('bad input', () => {
  test('each bad file gets its cause, and does not stop the others', () => {
    const files = {
      'empty.md': ' \n',
      'latin.md': Buffer.from('caf\xe9', 'latin1'),
      'large.md': CLEAN.padEnd(512 * 1024 + 1),
      'deep.md': `${'- '.repeat(5000)}x`,
      'largest.md': Buffer.concat([Buffer.from(CLEAN), Buffer.alloc(512 * 1024, '\n')], 512 * 1024),
    };
    const { status, json, stderr } = validate(files, ...Object.keys(files), '--format', 'json');
    expect([status, stderr]).toEqual([1, '']);
    expect(json.files.map(({ diagnostics }) => diagnostics.map(({ ruleId }) => ruleId))).toEqual([
      ['empty-document'],
      ['not-utf8'],
      ['document-too-large'],
      ['nesting-too-deep'],
      [],
    ]);
  });

  test('a missing file is exit 2, after the others are checked', () => {
    const { status, stdout, stderr } = validate({ 'plan.md': VAGUE }, 'gone.md', 'plan.md');
    expect([status, stderr]).toEqual([2, 'error: cannot read gone.md: no such file or folder\n']);
    expect(stdout).toContain('[vague-wording]');
  });

  test('too much standard input is refused without waiting for its end', async () => {
    const child = spawn(process.execPath, [CLI, 'validate', '-'], { cwd: folder() });
    child.stdin.write('x'.repeat(512 * 1024 + 1));
    const [[output], [status]] = await Promise.all([once(child.stdout, 'data'), once(child, 'exit')]);
    expect(status).toBe(1);
    expect(String(output)).toContain('512 KB');
  });
});

describe('GitHub', () => {
  test('an annotation escapes its file name and its message', () => {
    const { stdout } = validate({ 'a,b%.md': VAGUE }, './a,b%.md', '--format', 'github');
    expect(stdout.split('\n')[0]).toBe(
      '::warning file=a%2Cb%25.md,line=20,col=23,endLine=20,endColumn=32,title=vague-wording::"as needed" leaves a decision to the executor.' +
        '%0ASay exactly what to do, or name the condition: "Return 404 when the id is unknown."',
    );
  });

  test.each(['text', 'json', 'github', 'sarif'])(
    'no text becomes an escape code or a workflow command in %s',
    (format) => {
      const name = '::error::\u001b[2J##[group]\n::add-mask::.md';
      const plan = planText({ field: '- Files: `lib/\u001b[31m\u009b##[error]x.js`', doNot: '- Edit `lib/`' });
      const { stdout } = validate({ [name]: plan }, '.', '--strict', '--format', format);
      expect(stdout).toContain('listed-and-forbidden');
      for (const active of ['\u001b', '\u009b', '##[']) expect(stdout).not.toContain(active);
      expect(stdout).not.toMatch(/^\s*::(?!error file=[^:]+,title=[a-z-]+::)/m);
    },
  );
});

describe('SARIF', () => {
  const require = createRequire(import.meta.url);
  const ajv = new Ajv({ schemaId: 'id', format: 'full', meta: require('ajv/lib/refs/json-schema-draft-04.json') });
  const fitsSchema = ajv.compile(require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'));

  test('the log fits the schema, with results, an odd file name and a missing file', () => {
    const rule = "export default { id: 'own', check: () => [{ message: '{0} [a](1)', at: ['steps', 2] }] }";
    const { status, json } = validate(
      { 'a b/계획#1.md': VAGUE, 'r.mjs': rule },
      '.',
      'gone.md',
      '--rule',
      'r.mjs',
      '--format',
      'sarif',
    );
    expect([status, fitsSchema(json), fitsSchema.errors]).toEqual([2, true, null]);
    expect(fitsSchema({ ...json, runs: [{ ...json.runs[0], columnKind: 'bytes' }] })).toBe(false);
    const [{ results, invocations, tool }] = json.runs;
    expect(results[0]).toMatchObject({ ruleId: 'vague-wording', level: 'warning' });
    expect(results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: 'a%20b/%EA%B3%84%ED%9A%8D%231.md' },
      region: { startLine: 20, startColumn: 23, endLine: 20, endColumn: 32 },
    });
    expect(results[1].message.text).toContain('{{0}} [a] (1)');
    expect(tool.driver.rules.map(({ id }) => id)).toEqual(['own', 'vague-wording']);
    expect(invocations[0].executionSuccessful).toBe(false);
  });
});

describe('--rule', () => {
  const rule = (id) => `{ id: '${id}', severity: 'error', check: () => [{ message: 'No.', at: ['goal'] }] }`;

  test('each module gives a rule or a list of them', () => {
    const files = {
      'plan.md': CLEAN,
      'a.mjs': `export default ${rule('a')}`,
      'b#.cjs': `module.exports = [${rule('b')}]`,
    };
    const { status, json } = validate(files, '--rule', 'a.mjs', 'plan.md', '--rule', 'b#.cjs', '--json');
    expect([status, json.files[0].diagnostics.map(({ ruleId }) => ruleId)]).toEqual([1, ['a', 'b']]);
  });

  test.each([
    ['export const rule = 1', 'cannot use a.mjs: it has no default export'],
    ["export default { id: 'a', check: (plan) => plan.no.such }", 'the rule a threw'],
  ])('%j is exit 2', (source, message) => {
    const { status, stdout, stderr } = validate({ 'plan.md': CLEAN, 'a.mjs': source }, 'plan.md', '--rule', 'a.mjs');
    expect([status, stdout + stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

test("a team's sections and names hold in validate, parse, render and load", () => {
  const config = {
    requiredSections: ['Rollback'],
    sectionNames: { goal: ['Mission'] },
    labelNames: { verify: ['Proof'] },
  };
  const lacking = CLEAN.replace('## Goal', '## Mission').replaceAll('Verify:', 'Proof:');
  const files = { 'bad.md': lacking, 'good.md': `${lacking}\n## Rollback\n\nRevert it.\n` };
  const { root: cwd } = repository({ ...files, 'planrelay.config.json': JSON.stringify(config) });
  for (const command of ['validate', 'parse', 'render', 'load']) {
    const [bad, good] = Object.keys(files).map((file) => cli([command, file], { cwd }));
    expect([command, bad.status, good.status]).toEqual([command, 1, 0]);
    expect(bad.stdout + bad.stderr).toContain('Rollback');
  }
});
