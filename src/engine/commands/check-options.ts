import * as z from 'zod';
import { PlanrelayError } from '../../errors.js';
import { secondsSchema } from '../../run/config/config.js';

const text = z.string();
const callback = z.custom((value) => typeof value === 'function');

/** For each option: what is taken, and how to say so. Switches are read as true or false, and other keys are ignored. */
const OPTIONS: Record<string, [z.ZodType, string]> = {
  cwd: [text, 'the path of a folder'],
  workdir: [text, 'the path of a folder'],
  file: [text, 'the path of a file'],
  base: [text, 'a git revision'],
  goal: [text.trim().min(1), 'what the work is for'],
  checks: [z.array(text.trim().min(1)), 'commands that are not blank'],
  invocation: [text, 'a string'],
  note: [text, 'a string'],
  decision: [text, 'a string'],
  expect: [text.trim().min(1), 'the right result, such as "prints 42"'],
  waive: [text.trim().min(1), 'the reason why the check need not hold'],
  adopt: [z.array(text), 'an array of paths'],
  answers: [z.array(text), 'an array of strings'],
  timeout: [secondsSchema, 'a positive number of seconds'],
  agentTimeout: [secondsSchema, 'a positive number of seconds'],
  jobs: [z.int().min(1).max(2), '1 or 2'],
  maxRounds: [z.int().positive(), 'a positive whole number'],
  reply: [text, 'a string'],
  onEvent: [callback, 'a function'],
  executor: [callback, 'a function'],
  approve: [callback, 'a function'],
  answer: [callback, 'a function'],
};

const COMMON = ['cwd', 'invocation', 'onEvent'];

export const PLAN_OPTIONS = ['file', 'workdir', 'timeout'];

/** Throws `USAGE`, naming the field, for a wrong value among the options of every call and those in `names`. */
export function checkOptions(options: object, names: string[] = []): void {
  if (typeof options !== 'object' || options === null) throw wrongArgument('options', 'an object', options);
  for (const [name, value] of Object.entries(options)) {
    const [schema, wanted] = (COMMON.includes(name) || names.includes(name) ? OPTIONS[name] : undefined) ?? [];
    const isGiven = value !== undefined && value !== null;
    if (isGiven && wanted && !schema?.safeParse(value, { jitless: true }).success)
      throw wrongArgument(name, wanted, value);
  }
}

export function wrongArgument(name: string, wanted: string, value: unknown): PlanrelayError {
  const got = typeof value === 'number' || value === null || value === '' ? JSON.stringify(value) : typeof value;
  return new PlanrelayError('USAGE', `\`${name}\` must be ${wanted}, got ${got}`, {
    hint: `give ${name} as ${wanted}`,
  });
}
