import type { Command } from 'commander';
import type { InstallOutcome } from '../../agents/install-skill.js';
import { findInvocation } from '../invocation.js';
import { print, printJson } from '../output.js';

const NOTES: Record<InstallOutcome, string> = {
  installed: '',
  upgraded: '',
  unchanged: '',
  kept: ' (you changed it; delete it to get the current version)',
  refused: ' (a symlink on the way does not lead to a folder of this project)',
};

export function addInit(program: Command): void {
  program
    .command('init')
    .description("install the executor's skill, and show how to set up the architect")
    .option('--json', 'print one JSON object')
    .action(init);
}

async function init({ json }: { json?: boolean }): Promise<void> {
  const { findRepository } = await import('../../git/repository.js');
  const { installSkill } = await import('../../agents/install-skill.js');
  const { readTemplate, templatePath } = await import('../../text/templates.js');
  const { root } = await findRepository(process.cwd());
  const files = await installSkill(root, readTemplate('plan-executor/SKILL.md'));
  const architectSheet = templatePath('architect.md');
  const isInstalled = files.some(({ outcome }) => outcome !== 'refused');
  if (!isInstalled) process.exitCode = 1;
  if (json) return printJson({ contractVersion: 1, files, architectSheet });
  print(
    [
      ...files.map(({ path, outcome }) => `${outcome.padEnd(9)} ${path}${NOTES[outcome]}`),
      '',
      "The chat needs the architect's sheet. Paste this file into its custom or project instructions, once:",
      `  ${architectSheet}`,
      'Or send it along with a request, which is what --instructions does.',
      isInstalled
        ? `NEXT: ${findInvocation()} ask --instructions "<your goal>" [files]`
        : `NEXT: replace those symlinks with folders, then run: ${findInvocation()} init`,
    ].join('\n'),
  );
}
