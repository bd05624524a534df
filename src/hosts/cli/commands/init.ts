import type { Command } from 'commander';
import type { InstallOutcome } from '../../../engine/agents/install-skill.js';
import { findInvocation } from '../invocation.js';
import { print, printJson } from '../output.js';

const NOTES: Record<InstallOutcome, string> = {
  installed: '',
  upgraded: '',
  unchanged: '',
  kept: ' (you changed it; delete it to get the current version)',
  refused: ' (a symlink on the way leads nowhere, or out of this project)',
};

export function addInit(program: Command): void {
  program
    .command('init')
    .description("install the executor's skill, and show how to set up the architect")
    .option('--global', 'install the skill for you, in your home folder, and not in this project')
    .option('--json', 'print one JSON object')
    .action(init);
}

async function init({ json, global }: { json?: boolean; global?: boolean }): Promise<void> {
  const { initProject } = await import('../../../engine/commands/init-project.js');
  const report = await initProject({ cwd: process.cwd(), global });
  const { files, architectSheet } = report;
  const isInstalled = files.some(({ outcome }) => outcome !== 'refused');
  if (!isInstalled) process.exitCode = 1;
  if (json) return printJson(report);
  print(
    [
      ...files.map(({ path, outcome }) => `${outcome.padEnd(9)} ${path}${NOTES[outcome]}`),
      '',
      "The chat needs the architect's sheet. Paste this file into its custom or project instructions, once:",
      `  ${architectSheet}`,
      'Or send it along with a request, which is what --instructions does.',
      isInstalled
        ? `NEXT: ${findInvocation()} ask --instructions "<your goal>" [files]`
        : `NEXT: replace those symlinks with folders, then run: ${findInvocation()} init${global ? ' --global' : ''}`,
    ].join('\n'),
  );
}
