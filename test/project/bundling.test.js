import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import vm from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { folder, PROJECT, repository } from '../support/repository.js';

const PLAN = `# Implementation Plan

## Goal

Greet the reader &amp; leave.

## Context

Small.

## Do not

- Rush

## Steps

### Step 1: Greet

- Files: \`hello.txt\`
- Change: Put "hello" in the file.
- Verify: \`cat hello.txt\` → prints \`hello\`

## Final acceptance

- \`test -s hello.txt\` → exit 0

## Stop conditions

- Unsure
`;

const bundle = (contents, options) =>
  build({ stdin: { contents, resolveDir: PROJECT }, bundle: true, logLevel: 'error', ...options });

test('the library works as a CommonJS bundle, away from its package', async () => {
  const outfile = path.join(folder(), 'extension.cjs');
  const program = `
    import { askArchitect, runPlan } from 'planrelay';
    const [cwd, plan] = process.argv.slice(2);
    (async () => {
      const request = await askArchitect('Greet', { cwd, files: ['a.js:1', 'a.js#absent'], instructions: true });
      console.log(JSON.stringify({ request, run: await runPlan(plan, { cwd }) }));
    })();`;
  await bundle(program, { outfile, platform: 'node', format: 'cjs' });
  const repo = repository({ 'a.js': 'function greet() {}\n' });
  repo.write('hello.txt', 'hello\n');
  const { request, run } = JSON.parse(execFileSync(process.execPath, [outfile, repo.root, PLAN], { cwd: folder() }));
  expect(request.markdown).toContain(fs.readFileSync(path.join(PROJECT, 'templates/architect.md'), 'utf8').trim());
  expect(request).toMatchObject({
    attached: ['a.js:1'],
    refused: [
      { path: 'a.js#absent', reason: expect.stringMatching(/left out of this bundle; ask for some of its 1 lines/) },
    ],
  });
  expect(run).toMatchObject({ verified: true, markdown: expect.stringContaining('+hello') });
});

test.each(['planrelay/documents', './dist/documents.js'])('%s runs with no DOM and no Node', async (entry) => {
  const program = `
    import { parsePlan, renderPlan, validateDocument } from '${entry}';
    self.onmessage = ({ data }) => {
      const again = parsePlan(renderPlan(parsePlan(data).value));
      postMessage([again.value.steps[0].files[0], validateDocument(data).ok]);
    };`;
  const { outputFiles } = await bundle(program, { platform: 'browser', format: 'iife', write: false });
  const messages = [];
  const worker = { self: {}, postMessage: (message) => messages.push(...message), TextEncoder, TextDecoder, URL };
  vm.runInNewContext(outputFiles[0].text, worker);
  worker.self.onmessage({ data: PLAN });
  expect(messages).toEqual(['hello.txt', true]);
});
