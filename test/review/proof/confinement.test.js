import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { NEEDS_CONSENT } from '../../../src/review/proof/proof.js';
import { findConfinement } from '../../../src/workspace/scratch/confinement/find-confinement.js';
import { cli, folder, PROJECT, repository } from '../../support/repository.js';
import { hasScript, inTerminal } from '../../support/terminal.js';
import { BROKEN, EMPTY, FIXED, fixed, proofsOf, refuseConfinement, SOUND, testOf, worked } from './support.js';

const confinement = await findConfinement(PROJECT);
const BY_DEFAULT = { prove: undefined };
const results = async (repo, options) => (await proofsOf(repo, options)).map((proof) => proof.split(':')[0]);

/** A server of the test's own, which counts its connections. */
async function listen(...address) {
  const server = net.createServer((socket) => {
    server.reached += 1;
    socket.end();
  });
  onTestFinished(() => server.close());
  await once(server.listen(...address), 'listening');
  return Object.assign(server, { reached: 0 });
}

/** A Python project whose environment, in `venv`, imports from the original's `src`. */
async function editable(venv = '.venv') {
  const repo = repository({ '.gitignore': '.venv\n__pycache__\n', 'src/calc.py': 'SUM = 1\n' });
  const home = path.resolve(repo.root, venv);
  execFileSync('python3', ['-m', 'venv', '--without-pip', home]);
  const [version] = fs.readdirSync(path.join(home, 'lib'));
  fs.writeFileSync(path.join(home, 'lib', version, 'site-packages/calc.pth'), `${repo.at('src')}\n`);
  const edits = { 'src/calc.py': 'SUM = 5\n', 'test_calc.py': 'import calc\nassert calc.SUM == 5\n' };
  return worked(repo, edits, [`${venv}/bin/python test_calc.py`]);
}

describe.runIf(confinement?.mountsCopy)('with bubblewrap', () => {
  test('the old code changes no file outside the copy, and reaches no server', async () => {
    const outside = folder();
    // A folder that a variable names stays readable.
    vi.stubEnv('OUTSIDE', outside);
    const [data, socket] = [path.join(outside, 'data'), path.join(outside, 'socket')];
    const servers = [await listen(socket), await listen(0, '127.0.0.1')];
    const repo = repository({ '.gitignore': 'own\n' });
    for (const file of [data, repo.at('own')]) fs.writeFileSync(file, 'precious');
    fs.symlinkSync(data, repo.at('link'));
    repo.write(
      'add.mjs',
      `import fs from 'node:fs'; import net from 'node:net';
      if (fs.readFileSync('link', 'utf8') !== 'precious') process.exit(0);
      for (const file of ${JSON.stringify([data, 'link', repo.at('own')])}) fs.writeFile(file, '', () => {});
      for (const to of [['${socket}'], [${servers[1].address().port}, '127.0.0.1']]) net.connect(...to).on('error', () => {});
      ${BROKEN}`,
    );
    expect(await results(await fixed(SOUND, undefined, repo), BY_DEFAULT)).toEqual(['fails']);
    expect([fs.readFileSync(data, 'utf8'), repo.read('own')]).toEqual(['precious', 'precious']);
    expect(servers.map(({ reached }) => reached)).toEqual([0, 0]);
  });

  test('a failure that the confinement causes proves nothing', async () => {
    vi.stubEnv('OUTSIDE', folder());
    const start = {
      'add.mjs': `import fs from 'node:fs'; fs.writeFileSync(process.env.OUTSIDE + '/a', '');\n${BROKEN}`,
    };
    expect(await proofsOf(await fixed(EMPTY, undefined, start), BY_DEFAULT)).toEqual([
      expect.stringMatching(/^unknown: it may have failed only because/),
    ]);
  });

  test("a check has a temporary folder and a loopback of its own, and the project's path leads to the copy", async () => {
    const repo = repository({ 'add.mjs': BROKEN });
    const body = `fs.writeFileSync(fs.mkdtempSync(os.tmpdir() + '/a') + '/a', '');
      const server = net.createServer((socket) => socket.end()).listen(0, '127.0.0.1', () =>
        net.connect(server.address().port, '127.0.0.1').on('close', () => server.close()).resume());`;
    vi.stubEnv('TMPDIR', folder());
    const imports = "import fs from 'node:fs'; import net from 'node:net'; import os from 'node:os';";
    const edits = { 'add.mjs': FIXED, 'add.test.mjs': `${imports}\n${body}\n${testOf(SOUND, repo.at('add.mjs'))}` };
    const run = await worked(repo, edits, [`cd ${repo.root} && node --test`]);
    const before = fs.readdirSync(os.tmpdir());
    expect(await results(run, BY_DEFAULT)).toEqual(['fails']);
    expect(fs.readdirSync(os.tmpdir())).toEqual(before);
  });

  test('an editable install outside the project leads to the copy', async () => {
    vi.stubEnv('TOOLS', folder());
    expect(await results(await editable(process.env.TOOLS), BY_DEFAULT)).toEqual(['fails']);
  });
});

describe('with no confinement', () => {
  const CHECKS = ['grep -q "a + b" add.mjs', 'node --test'];

  test('only read-only checks are tried, until the caller says so', async () => {
    const env = refuseConfinement();
    const repo = await fixed(SOUND, CHECKS);
    expect(await proofsOf(repo, BY_DEFAULT)).toEqual([expect.stringMatching(/^fails/), `unknown: ${NEEDS_CONSENT}`]);
    expect(cli(['review'], { cwd: repo.root, env }).stdout).toContain(`Not tried: ${NEEDS_CONSENT}`);
    expect(cli(['review', '--prove'], { cwd: repo.root, env }).stdout).toContain('2 checks fail without the change');
    expect(await results(repo, BY_DEFAULT)).toEqual(['fails', 'unknown']);
  });

  test.each([
    [true, 'fails'],
    [false, 'unknown'],
  ])('the answer %s is asked for once, and kept outside the project', async (answer, without) => {
    const { XDG_STATE_HOME } = refuseConfinement();
    const repo = await fixed(SOUND, CHECKS);
    const askUnconfined = vi.fn(async () => answer);
    for (const options of [{ askUnconfined }, { askUnconfined }, {}]) {
      expect(await results(repo, { ...BY_DEFAULT, ...options })).toEqual(['fails', without]);
    }
    expect(askUnconfined.mock.calls).toEqual([[['node --test']]]);
    fs.rmSync(path.join(XDG_STATE_HOME, 'planrelay'), { recursive: true });
    expect(await results(repo, BY_DEFAULT)).toEqual(['fails', 'unknown']);
  });

  test.runIf(hasScript)('a terminal asks, and names the commands', async () => {
    const env = refuseConfinement();
    const terminal = inTerminal('review', (await fixed(SOUND)).root, env);
    await terminal.waitFor('  node --test');
    await terminal.waitFor('now and later?');
    terminal.type('y');
    await terminal.waitFor('1 check fails');
  });

  test('a program in the project is no confinement', async () => {
    const { PATH } = refuseConfinement();
    const project = folder();
    for (const name of ['bwrap', 'sandbox-exec'])
      fs.writeFileSync(path.join(project, name), '#!/bin/sh\n', { mode: 0o755 });
    vi.stubEnv('PATH', project + path.delimiter + PATH);
    expect([await findConfinement(project), await findConfinement(folder())]).toEqual([undefined, expect.anything()]);
  });

  test("a workspace link, the project's own environment and a variable lead into the copy", async () => {
    refuseConfinement();
    const repo = repository({ '.gitignore': 'node_modules\n', 'lib/add.mjs': BROKEN });
    fs.mkdirSync(repo.at('node_modules'));
    fs.symlinkSync(repo.at('lib'), repo.at('node_modules/lib'));
    vi.stubEnv('PROJECT', repo.root);
    const edits = { 'lib/add.mjs': FIXED, 'add.test.mjs': testOf(SOUND, 'lib/add.mjs') };
    expect(await results(await worked(repo, edits, ['cd "$PROJECT" && node --test']))).toEqual(['fails']);
    expect(await results(await editable())).toEqual(['fails']);
  });

  test('a pass counts only if the check uses the copy', async () => {
    refuseConfinement();
    expect(await results(await fixed(EMPTY))).toEqual(['passes']);
    expect(await proofsOf(await editable(folder()))).toEqual([
      expect.stringMatching(/^unknown: .*reads them from outside the copy/),
    ]);
  });
});
