import { expect, test } from 'vitest';
import { splitBanners } from '../../../src/checks/judge/script-banners.js';
import { readCommandLine } from '../../../src/checks/shell/command-line.js';

test.each([
  ['npm test', '\n> @shop/web@1.0.0 pretest\n> tsc\n\n\n> @shop/web@1.0.0 test\n> echo hi\n\nhi\n', ''],
  ['pnpm test', '\n> web@ test /project\n> echo hi\n\nhi\n', ''],
  ['yarn test', 'yarn run v1.22.22\n$ echo hi\nhi\nDone in 0.05s.\n', ''],
  ['bun run test', 'hi\n', '$ echo hi\n'],
])('%s leaves only what the script printed', (command, stdout, stderr) => {
  const parts = splitBanners({ stdout, stderr }, readCommandLine(command));
  expect((parts.stdout + parts.stderr).trim()).toBe('hi');
  expect(parts.banners).toContain('echo hi');
});

test.each(['npm run hello', 'npx hello'])("%s: a warning about the user's npm config is not output", (command) => {
  const stderr = 'npm warn Unknown user config "color-scheme". This will stop working.\nnpm warn deprecated a@1\n';
  expect(splitBanners({ stdout: '', stderr }, readCommandLine(command)).stderr).toBe('npm warn deprecated a@1\n');
});
