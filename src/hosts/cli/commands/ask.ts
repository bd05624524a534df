import { type Command, InvalidArgumentError, Option } from 'commander';
import type { AskReport } from '../../../engine/commands/ask-architect.js';
import { printableLine } from '../../../text/printable.js';
import { findInvocation } from '../invocation.js';
import { print, printJson } from '../output.js';

interface Flags {
  instructions?: boolean;
  maxTokens?: number;
  stdout?: boolean;
  json?: boolean;
}

const WHOLE_NUMBER = /^[1-9]\d*$/;
const MAX_LISTED = 30;

export function addAsk(program: Command): void {
  program
    .command('ask')
    .description('pack a request for the architect, and copy it')
    .argument('<goal>', 'what you want done, in quotes')
    .argument('[files...]', 'files, folders, globs or parts (path:10-60, path#name) to attach')
    .option('--instructions', "start with the architect's sheet, which a new chat needs once")
    .option('--max-tokens <count>', 'the size limit of the message (default: 30000)', parseCount)
    .addOption(new Option('--stdout', 'print the message, and neither save nor copy it').conflicts('json'))
    .option('--json', 'print one JSON object')
    .action(ask);
}

async function ask(goal: string, files: string[], { instructions, maxTokens, stdout, json }: Flags): Promise<void> {
  const { askArchitect } = await import('../../../engine/commands/ask-architect.js');
  const request = await askArchitect(goal, { files, instructions, maxTokens, save: !stdout });
  const { markdown, path, ...facts } = request;
  if (stdout) {
    print(markdown);
    return print(report(request, [], 'the message'), process.stderr);
  }
  const { copyToClipboard } = await import('../clipboard/clipboard.js');
  const copied = await copyToClipboard(markdown);
  if (json) return printJson({ contractVersion: 1, path, copied, ...facts });
  const delivery = copied
    ? `Copied to the clipboard, and saved as ${path}.`
    : `Saved as ${path}. It could not be put on the clipboard.`;
  print(report(request, [delivery], copied ? 'it' : `the text of ${path}`));
}

function report(request: AskReport, delivery: string[], what: string): string {
  const { attached, refused, treeDepth, masked, tokens, maxTokens } = request;
  const tree = treeDepth === 0 ? 'the file tree' : `the file tree below depth ${treeDepth}`;
  return [
    ...section('Attached', attached),
    ...section('Left out', [
      ...(treeDepth === null ? [] : [`${tree}: too large`]),
      ...refused.map(({ path, reason }) => `${path}: ${reason}`),
    ]),
    ...section('Files that may matter (name them to attach them)', request.suggested ?? []),
    ...section('Masked', masked),
    `About ${tokens} tokens, of at most ${maxTokens}.`,
    ...delivery,
    `NEXT: paste ${what} into the chat, copy the reply, then run: ${findInvocation()} load`,
  ].join('\n');
}

function section(title: string, items: string[]): string[] {
  if (items.length === 0) return [];
  const more = items.length > MAX_LISTED ? [`and ${items.length - MAX_LISTED} more (--json lists all)`] : [];
  return [`${title}:`, ...[...items.slice(0, MAX_LISTED), ...more].map((item) => `  ${printableLine(item)}`)];
}

function parseCount(value: string): number {
  if (!WHOLE_NUMBER.test(value)) throw new InvalidArgumentError('Expected a whole number, such as 20000.');
  return Number(value);
}
