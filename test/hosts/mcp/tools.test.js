import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { ACCEPT, planText, revise } from '../../support/plans.js';
import { cli, folder, repository, saved } from '../../support/repository.js';
import { connect, ERAS, editing } from './client.js';

const project = () => repository({ 'n.sh': 'echo 1\n' });

describe.each(Object.keys(ERAS))('a client of the %s protocol', (era) => {
  test('goes from reading to ACCEPT, through a fix plan, and is told of tools alone', async () => {
    const repo = project();
    const { call, load } = await connect(repo.root, { era, args: [] });
    const request = await call('read', { goal: 'Print two', files: ['n.sh'], searches: ['echo'] });
    for (const part of ['# You are the architect', 'Print two', 'echo 1', 'Nobody pastes'])
      expect(request.text).toContain(part);
    expect(request.markdown).toBe(request.text);

    const loaded = await load(editing('echo 1', 'echo 3'));
    expect(loaded.text).toMatch(/^NEXT: if the plan holds its code as edits, call `apply`/m);
    const failed = await call('apply');
    expect(failed).toMatchObject({ ok: false, isError: false, action: { reason: 'check_failed', command: null } });
    expect(failed.text).toContain('FAIL step 1/1 (attempt 1 of 3): sh n.sh');
    const first = await call('review');
    expect(first.text).toContain('+echo 3');

    const fixing = await load(revise(editing('echo 3', 'echo 2')));
    const applied = await call('apply');
    expect(applied).toMatchObject({ verified: true, round: 2, markdown: expect.stringContaining('+echo 2') });
    expect(applied.text).toContain(applied.markdown);
    expect(applied.text).toMatch(/^VERIFIED/m);
    expect(applied.text.endsWith(`NEXT: ${applied.action.instruction}`)).toBe(true);
    expect((await call('status')).markdown).toBe(applied.markdown);

    const stale = await load(`Review: ${first.reviewId}\n\n${ACCEPT}`);
    expect(stale).toMatchObject({ isError: true, action: { reason: 'wrong_review' } });
    const accepted = await load(`Review: ${applied.reviewId}\n\n${ACCEPT}`);
    expect(accepted.phase).toBe('accepted');
    expect(repo.read('n.sh')).toBe('echo 2\n');
    for (const { action } of [loaded, failed, first, fixing, applied, stale, accepted])
      expect(action.instruction).not.toMatch(/planrelay| --/);
  });

  test('finds eight tools that say what they may do, and the sheet as a prompt', async () => {
    const { client } = await connect(folder(), { era });
    const { tools } = await client.listTools();
    expect(
      tools.map(({ name, inputSchema, annotations }) => [
        name,
        Object.keys(inputSchema.properties),
        annotations.readOnlyHint,
        annotations.openWorldHint,
      ]),
    ).toEqual([
      ['read', ['goal', 'files', 'searches', 'patchPage', 'page'], true, false],
      ['run', ['commands'], false, true],
      ['load', ['message'], false, false],
      ['apply', [], false, true],
      ['next', ['note', 'askPerson'], false, true],
      ['review', ['note', 'recheck', 'withPlan', 'base', 'goal', 'checks'], false, true],
      ['status', [], true, false],
      ['wait', [], true, false],
    ]);
    const sheet = async (input) =>
      (await client.getPrompt({ name: 'architect', arguments: input })).messages[0].content.text;
    expect(await sheet({ goal: 'Print two' })).toMatch(/^# You are the architect.*Nobody pastes.*Print two/s);
    expect(await sheet(undefined)).toContain('Ask the person what they want');
  });
});

test('run returns the output of commands, and leaves a risky one to the person', async () => {
  const repo = repository();
  const { call } = await connect(repo.root);
  expect(JSON.stringify(await call('run', { commands: ['echo $((6 * 7))x'] }))).toContain('42x');
  expect(JSON.stringify(await call('run', { commands: ['touch ran', 'git reset --hard'] }))).toContain(
    'risky_commands',
  );
  expect(repo.has('ran')).toBe(false);
});

test('an agent with no shell does the steps of a plan that the person loaded', async () => {
  const repo = repository({ 'plan.md': planText() });
  repo.cli('load', 'plan.md');
  const { call } = await connect(repo.root);
  expect((await call('status')).text).toContain('STEP 1/2: Part 1');
  repo.write('a.txt', 'one');
  repo.write('c.txt', 'more');
  expect((await call('next')).action.reason).toBe('outside_files');
  expect((await call('next', { note: 'a.txt needs it' })).text).toContain('STEP 2/2: Part 2');
  repo.write('b.txt', 'two');
  expect((await call('next')).text).toMatch(/NEXT: call `review`$/);
  expect((await call('review')).markdown).toContain('a.txt needs it');
});

test('read masks secrets, sends nothing ignored or outside, and only records what it sent', async () => {
  const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
  const repo = repository({ '.gitignore': 'private.txt\n', 'src/a.js': `const token = '${token}';\n` });
  const other = repository({ 'far.txt': 'FAR-AWAY\n' });
  repo.write('private.txt', 'IGNORED-TEXT\n');
  const { call } = await connect(repo.at('src'), { args: [] });
  const result = await call('read', { files: ['src/a.js', 'private.txt', other.at('far.txt')], searches: ['token'] });
  expect(result.attached).toEqual(['src/a.js']);
  expect(result.refused).toHaveLength(2);
  expect(result.text).toContain('[MASKED]');
  for (const hidden of [token, 'IGNORED-TEXT', 'FAR-AWAY']) expect(JSON.stringify(result)).not.toContain(hidden);
  await call('status');
  expect(fs.readdirSync(repo.at('.ai-review'))).toEqual(['.gitignore', 'shown.json']);
});

test('the message for the architect comes with the result when edits do not fit', async () => {
  const { call, load } = await connect(project().root);
  await load(editing('echo 7', 'echo 2'));
  const result = await call('apply');
  expect(result).toMatchObject({ isError: true, action: { reason: 'edits_mismatch' } });
  expect(result.markdown).toContain('echo 1');
  await load(editing('echo 1', 'echo 2'));
  expect((await call('apply')).verified).toBe(true);
});

test('a diff that is too long for the review is read in pages, with nothing lost', async () => {
  const repo = repository();
  const { call, load } = await connect(repo.root);
  await load(planText([[['a.txt'], 'test -s a.txt']]));
  expect((await call('read', { patchPage: 1 })).isError).toBe(true);
  const lines = Array.from({ length: 1300 }, (_, at) => `this is line number ${at} of the file`);
  repo.write('a.txt', `${lines.join('\n')}\n`);
  await call('next');
  expect((await call('review')).action.instruction).toContain('`patchPage`');
  const [one, two, three] = await Promise.all([1, 2, 3].map((patchPage) => call('read', { patchPage })));
  expect(`${one.text}${two.text}`.match(/(?<=^\+)this.*/gm)).toEqual(lines);
  expect(one.text).toMatch(/`patchPage` 2$/);
  expect(three).toMatchObject({ isError: true, text: expect.stringContaining('the last page is 2') });
});

test('a long result comes in pages, with nothing lost, also when calls overlap', async () => {
  const linesOf = (name) => Array.from({ length: 900 }, (_, at) => `${name} has "line" number ${at} of the file`);
  const { call } = await connect(repository({ a: linesOf('a').join('\n'), b: linesOf('b').join('\n') }).root);
  const firsts = await Promise.all(['a', 'b'].map((name) => call('read', { files: [name] })));
  for (const first of firsts) {
    expect(first.text.endsWith(`call \`read\` with \`page\` "${first.nextPage}"`)).toBe(true);
    const last = await call('read', { page: first.nextPage });
    expect(last.nextPage).toBe(null);
    expect(`${first.markdown}${last.markdown}`.match(/^. has.*/gm)).toEqual(linesOf(first.attached[0]));
  }
  expect((await call('read', { page: '9-1' })).isError).toBe(true);
});

test('the goal finds its code, a step executes a command, and a verdict drops a step', async () => {
  const repo = repository({ 'price.js': 'export function discountedPrice(total) {\n  return total - 5;\n}\n' });
  const { call, load } = await connect(repo.root);
  expect((await call('read', { goal: 'The discounted price is wrong' })).text).toContain('total - 5');
  const steps = [
    [['log.txt'], 'grep -q ran log.txt'],
    [['log.txt'], 'test -f missing'],
  ];
  await load(planText(steps, { change: '\n\nExecute `echo ran >> log.txt`.\n' }));
  expect(repo.has('log.txt')).toBe(false);
  expect((await call('apply')).work.step).toBe(2);
  expect((await call('review')).markdown).toContain('echo ran >> log.txt');
  expect(repo.read('log.txt')).toBe('ran\nran\n');
  expect((await load(`Drop: Step 2\n\n${ACCEPT}`)).action.reason).toBe('accepted_over_failure');
  await load(revise(planText([[[], 'test -d .']])).replace('Verdict:', 'Drop: Step 2\n\nVerdict:'));
  expect(await call('next')).toMatchObject({ owed: [], counts: { failed: 0 }, action: { reason: 'review_due' } });
});

test('errors are results that name the next action', async () => {
  const { call, load } = await connect(repository().root);
  const early = await call('apply');
  expect(early).toMatchObject({ isError: true, error: { code: 'NO_RUN' }, phase: 'idle' });
  expect(early.text).toMatch(/^error: no run is open\nNEXT: call `load` with a plan/);
  expect(await load('plan.md')).toMatchObject({ isError: true, action: { reason: 'not_a_message' } });
  expect((await call('read')).text).toContain('give `goal`, `files` or `searches`');
  expect((await call('read', { files: 'a.txt' })).isError).toBe(true);
  expect((await call('read', { searches: [' '] })).text).toContain('it is blank');
  await load(planText());
  expect(await load(planText(undefined, { goal: 'Another.' }))).toMatchObject({
    error: { code: 'RUN_OPEN' },
    phase: 'executing',
  });
});

describe('the project', () => {
  test('is asked for when the server starts in no repository', async () => {
    const { call } = await connect(folder(), { args: [] });
    expect(await call('status')).toMatchObject({
      error: { code: 'NOT_A_REPOSITORY' },
      text: expect.stringContaining('after `mcp` in the arguments'),
    });
  });

  test('may be named from the home folder', async () => {
    const { root } = project();
    const { call } = await connect(folder(), {
      args: [`~/${path.basename(root)}`],
      env: { HOME: path.dirname(root), USERPROFILE: path.dirname(root) },
    });
    expect((await call('read', { files: ['n.sh'] })).text).toContain('echo 1');
  });

  test('is one of those that the person named', async () => {
    const [first, second, third] = [project(), project(), project()];
    const { call } = await connect(third.root, { args: [first.root, second.root] });
    await call('load', { project: second.root, message: planText() });
    expect((await call('load', { project: third.root, message: planText() })).isError).toBe(true);
    expect((await call('status')).isError).toBe(true);
    expect([first, second, third].map((repo) => repo.has('.ai-review'))).toEqual([false, true, false]);
  });
});

test('validate loads nothing of the SDK', () => {
  const coverage = folder();
  const loadsSdk = (args) => {
    const into = path.join(coverage, args[0]);
    cli(args, { env: { NODE_V8_COVERAGE: into } });
    return fs
      .readdirSync(into)
      .flatMap((name) => JSON.parse(fs.readFileSync(path.join(into, name), 'utf8')).result)
      .some(
        ({ url }) => url.startsWith('file:') && fs.readFileSync(new URL(url), 'utf8').includes('modelcontextprotocol'),
      );
  };
  expect([['validate', saved(planText())], ['mcp']].map(loadsSdk)).toEqual([false, true]);
});
