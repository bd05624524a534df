import { type CANCEL_SYMBOL, confirm, isCancel, select, text } from '@clack/prompts';
import type { Question } from '../../../documents/questions/schema.js';
import { PlanrelayError } from '../../../errors.js';
import type { Risk } from '../../../run/decide/request.js';
import { describeCommands, describeRisks } from '../../../run/wording/describe-work.js';
import { printableLine } from '../../../text/printable.js';
import { print } from '../output.js';

const output = process.stderr;
const OWN_WORDS = -1;

/** Asks for a yes. Enter alone is a no. */
export async function askYes(message: string): Promise<boolean> {
  return answered(await confirm({ message, initialValue: false, output }));
}

/** Enter alone is a yes, which gives nothing up. */
export async function askToSendReview(): Promise<boolean> {
  return answered(await confirm({ message: 'Ask the architect to fix it? This copies the review.', output }));
}

export function approveRisks(risks: Risk[]): Promise<boolean> {
  print(describeRisks(risks), output);
  return askYes('Let these commands run?');
}

export function approveUnconfined(commands: string[]): Promise<boolean> {
  const lines = [
    'To see what the checks notice, planrelay runs them in a copy of the project, on old and on deliberately broken code:',
    ...commands.map((command) => `  ${printableLine(command)}`),
    'They cannot be confined on this machine, so that code could change files outside the copy, or a database.',
  ];
  print(lines.join('\n'), output);
  return askYes("Run this project's checks that way, now and later?");
}

export function approveCommands(commands: string[], risks: Risk[] = []): Promise<boolean> {
  print(`${describeCommands(commands)}\n${describeRisks(risks)}`, output);
  return askYes('Run them, and send their output?');
}

/** One of the architect's options, or the person's own words. */
export async function askQuestion({ question, options, recommended }: Question): Promise<string> {
  const message = printableLine(question);
  const choices = [
    ...options.map((option, value) => ({
      value,
      label: `${printableLine(option)}${value === recommended ? ' (recommended)' : ''}`,
    })),
    { value: OWN_WORDS, label: 'Something else' },
  ];
  const chosen =
    options.length === 0
      ? OWN_WORDS
      : answered(await select({ message, options: choices, initialValue: recommended ?? 0, output }));
  return options[chosen] ?? askText(message);
}

const HALT_CHOICES = [
  { value: 'ask', label: 'Ask the architect', hint: 'copies a review of the work so far' },
  { value: 'retry', label: 'Retry', hint: 'three more attempts' },
  { value: 'skip', label: 'Skip', hint: 'go on without this step' },
  { value: 'abort', label: 'Abort', hint: 'end the run and keep the files' },
  { value: 'later', label: 'Decide later' },
] as const;

type HaltChoice = (typeof HALT_CHOICES)[number]['value'];

/** Enter alone asks the architect, which gives nothing up. */
export async function askAboutHalt(): Promise<HaltChoice> {
  return answered(
    await select<HaltChoice>({ message: 'How should the run go on?', options: [...HALT_CHOICES], output }),
  );
}

/** One line of the person's own words, which may be empty. */
export async function askText(message: string): Promise<string> {
  return answered(await text({ message: printableLine(message), output })).trim();
}

function answered<Value>(value: Value | typeof CANCEL_SYMBOL): Value {
  if (isCancel(value)) throw new PlanrelayError('ABORTED', 'cancelled', { hint: 'run the command again' });
  return value;
}
