import { describe, expect, test } from 'vitest';
import { planText } from '../../documents/lint/example-plan.js';
import { cli, folder, saved } from '../../support/repository.js';

const parse = (input) => cli(['parse', '-'], { input });
const render = (input, env) => cli(['render', '-'], { input, env: { GITHUB_ACTIONS: '', ...env } });
const withCode = (code) => planText({ field: `- Change: Write this.\n  \`\`\`text\n  ${code}\n  \`\`\`` });

describe('parse', () => {
  test('prints the kind, the value and the diagnostics', () => {
    const { status, json } = cli(['parse', saved(`\ufeff${planText()}`)]);
    expect(status).toBe(0);
    expect(json).toMatchObject({ kind: 'plan', value: { goal: 'Parse ids.' }, diagnostics: [] });
  });

  test.each([
    ['a plan with no goal', planText().replace('Parse ids.', ''), 'plan'],
    ['other markdown', '# A project\n', null],
    ['another encoding', Buffer.from([0xff, 0xfe, 0x23, 0]), null],
  ])('refuses %s with exit 1 and a placed error', (_, input, kind) => {
    const { status, json } = parse(input);
    expect(status).toBe(1);
    expect(json).toMatchObject({ kind, value: null, diagnostics: [{ severity: 'error', line: expect.any(Number) }] });
  });

  test('a folder is exit 2', () => {
    const { status, stdout, stderr } = cli(['parse', folder()]);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('it is a folder');
  });
});

describe('render', () => {
  test("gives the same markdown from parse's JSON, from the bare value, and from a paste", () => {
    const { stdout, json } = parse(planText());
    const markdown = render(stdout).stdout;
    expect(parse(markdown).json).toEqual(json);
    expect(render(JSON.stringify(json.value)).stdout).toBe(markdown);
    expect(render(`Sure!\n\n${planText().replaceAll('→', '->').replaceAll('\n', '\r\n')}`).stdout).toBe(markdown);
  });

  test('keeps every character when it is piped', () => {
    const code = '\u001b[31m ##[group] \u202e';
    expect(render(parse(withCode(code)).stdout).stdout).toContain(code);
  });

  test('in a workflow, refuses to pipe what the runner would obey', () => {
    const env = { GITHUB_ACTIONS: 'true' };
    expect(render(withCode('::add-mask::x'), env)).toMatchObject({ status: 2, stdout: '' });
    expect(render(withCode('std::vector'), env).status).toBe(0);
  });

  test.each([
    ['broken JSON', '{ "goal": ', 'not valid JSON'],
    ['a value of the wrong shape', '{ "kind": "plan", "value": { "goal": 1 } }', 'at value.goal'],
    ['the JSON of a refused document', '{ "kind": "plan", "value": null }', 'refused'],
    ['markdown with errors', planText().replace('Parse ids.', ''), 'hint:'],
    ['nothing', '', 'empty'],
  ])('refuses %s, and writes nothing to standard output', (_, input, cause) => {
    const { status, stdout, stderr } = render(input);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(cause);
    expect(stderr).toMatch(/\nNEXT: .+\n$/);
  });
});
