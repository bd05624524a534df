import type { Command } from 'commander';
import { parseSeconds } from '../options.js';

const FOR_A_HOST =
  'This is a server for an MCP host to start, as docs/mcp.md shows. It is waiting for one; Ctrl-C ends it.';

export function addMcp(program: Command): void {
  program
    .command('mcp')
    .description('serve the loop to a chat or an agent, over MCP on standard input and output')
    .argument('[projects...]', 'the folders of the repositories that it may work in (default: the current one)')
    .option(
      '--wait <seconds>',
      'how long a call may take before it answers that its work goes on (default: 45)',
      parseSeconds,
    )
    .action(async (folders: string[], { wait }: { wait?: number }) => {
      const { findInvocation } = await import('../invocation.js');
      const { serveMcp } = await import('../../mcp/server.js');
      if (process.stdin.isTTY) process.stderr.write(`${FOR_A_HOST}\n`);
      serveMcp({ folders, wait, invocation: findInvocation(), version: program.version() ?? '' });
    });
}
