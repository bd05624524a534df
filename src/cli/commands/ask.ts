import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Request } from '../../context/request.js';
import { printableLine } from '../../text/printable.js';
import { findInvocation } from '../invocation.js';
import { print, printJson } from '../output.js';

interface AskOptions {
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
    .argument('[files...]', 'files, folders or globs to attach')
    .option('--instructions', "start with the architect's sheet, which a new chat needs once")
    .option('--max-tokens <count>', 'the size limit of the message (default: 30000)', parseCount)
    .addOption(new Option('--stdout', 'print the message, and neither save nor copy it').conflicts('json'))
    .option('--json', 'print one JSON object')
    .action(ask);
}

async function ask(goal: string, patterns: string[], options: AskOptions): Promise<void> {
  const { openProject } = await import('../../context/project.js');
  const { buildRequest } = await import('../../context/request.js');
  const { copyToClipboard } = await import('../clipboard/clipboard.js');
  const { readConfig } = await import('../../config/config.js');
  const { prepareStateDirectory, saveStateFile } = await import('../../store/state-directory.js');
  const { MESSAGES } = await import('../../machine/files.js');

  const cwd = process.cwd();
  const maxTokens = options.maxTokens ?? (await readConfig(cwd)).maxTokens;
  const project = await openProject(cwd);
  const instructions = options.instructions ?? false;
  const request = await buildRequest(project, { goal, patterns, cwd, instructions, maxTokens });
  const { markdown, ...facts } = request;
  if (options.stdout) {
    print(markdown);
    return print(report(request, maxTokens, [], 'the message'), process.stderr);
  }
  await prepareStateDirectory(project.repository);
  const path = await saveStateFile(project.root, MESSAGES.ask, markdown);
  const copied = await copyToClipboard(markdown);
  if (options.json) return printJson({ contractVersion: 1, path, copied, maxTokens, ...facts });
  const delivery = copied
    ? `Copied to the clipboard, and saved as ${path}.`
    : `Saved as ${path}. It could not be put on the clipboard.`;
  print(report(request, maxTokens, [delivery], copied ? 'it' : `the text of ${path}`));
}

function report(request: Request, maxTokens: number, delivery: string[], what: string): string {
  const { attached, refused, treeDepth, masked, tokens } = request;
  const tree = treeDepth === 0 ? 'the file tree' : `the file tree below depth ${treeDepth}`;
  return [
    ...section('Attached', attached),
    ...section('Left out', [
      ...(treeDepth === null ? [] : [`${tree}: too large`]),
      ...refused.map(({ path, reason }) => `${path}: ${reason}`),
    ]),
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
