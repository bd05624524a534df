import { type Command, InvalidArgumentError, Option } from 'commander';
import type { AskOptions, AskReport } from '../../../engine/commands/ask-architect.js';
import { printableLine } from '../../../text/printable.js';
import { findInvocation } from '../invocation.js';
import { print, printJson } from '../output.js';

interface Flags {
  find: boolean;
  run?: string[];
  allowRisky?: boolean;
  instructions?: boolean;
  maxTokens?: number;
  stdout?: boolean;
  json?: boolean;
}

const WHOLE_NUMBER = /^[1-9]\d*$/;
const MAX_LISTED = 60;

export function addAsk(program: Command): void {
  program
    .command('ask')
    .description('pack a request for the architect, and copy it')
    .argument('<goal>', 'what you want done, in quotes, or - for standard input')
    .argument(
      '[files...]',
      'files, folders, globs or parts (path:10-60, path#name) to attach (default: the code that the goal points to)',
    )
    .option('--no-find', 'with no files named, attach no code')
    .option(
      '--run <command>',
      'run a command, and send its output along; can be repeated',
      (command, all: string[] = []) => [...all, command],
    )
    .option('--allow-risky', 'let a command run that is irreversible or reaches outside the repository')
    .option('--instructions', "start with the architect's sheet, which a new chat needs once")
    .option('--max-tokens <count>', 'the size limit of the message (default: 30000)', parseCount)
    .addOption(new Option('--stdout', 'print the message, and neither save nor copy it').conflicts('json'))
    .option('--json', 'print one JSON object')
    .action((goal, files, flags) => ask(goal, files, flags));
}

/** `afterwards` is what follows once the reply is copied. */
export async function ask(
  written: string,
  files: string[],
  flags: Flags,
  afterwards = `, then run: ${findInvocation()} apply`,
): Promise<void> {
  const { find, run, instructions, maxTokens, stdout, json } = flags;
  const goal = written === '-' ? (await (await import('../input.js')).readInput('-')).trimEnd() : written;
  const { askArchitect } = await import('../../../engine/commands/ask-architect.js');
  const askWith = (options: AskOptions) =>
    askArchitect(goal, { ...options, files, find, run, instructions, maxTokens, save: !stdout });
  const request = await (run ? withCommands(flags, askWith) : askWith({}));
  const { markdown, path, ...facts } = request;
  if (stdout) {
    print(markdown);
    return print(report(request, [], 'the message', afterwards), process.stderr);
  }
  const { copyToClipboard } = await import('../clipboard/clipboard.js');
  const copied = await copyToClipboard(markdown);
  if (json) return printJson({ contractVersion: 1, path, copied, ...facts });
  const delivery = copied
    ? `Copied to the clipboard, and saved as ${path}.`
    : `Saved as ${path}. It could not be put on the clipboard.`;
  print(report(request, [delivery], copied ? 'it' : `the text of ${path}`, afterwards));
}

/** Ctrl-C ends the command in flight, and a person at the terminal is asked about a risky one. */
async function withCommands(flags: Flags, call: (options: AskOptions) => Promise<AskReport>): Promise<AskReport> {
  const { perform, planOptionsOf } = await import('../run/perform.js');
  return perform(flags, ({ signal }) => call({ signal, allowRisky: planOptionsOf(flags).allowRisky }));
}

function report(request: AskReport, delivery: string[], what: string, afterwards: string): string {
  const { attached, refused, treeDepth, masked, tokens, maxTokens } = request;
  const isRunOpen = request.noticeData.some(({ kind }) => kind === 'run-open');
  const tree = treeDepth === 0 ? 'the file tree' : `the file tree below depth ${treeDepth}`;
  return [
    ...section(
      request.found ? 'Attached, as found from the goal (name files or use --no-find to change that)' : 'Attached',
      attached,
    ),
    ...section('Left out', [
      ...(treeDepth === null ? [] : [`${tree}: too large`]),
      ...refused.map(({ path, reason }) => `${path}: ${reason}`),
    ]),
    ...section('Masked', masked),
    `About ${tokens} tokens, of at most ${maxTokens}.`,
    ...delivery,
    ...request.notices,
    `NEXT: ${isRunOpen ? 'finish or end the open run. Then ' : ''}paste ${what} into the chat, copy the reply${afterwards}`,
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
