import { PlanrelayError } from '../errors.js';
import type { ParseResult } from './diagnostic.js';

/**
 * Returns `markdown` if it reads back as `value`, and throws UNRENDERABLE if it does not.
 * Every renderer ends here, so none can write a document that says something else than it was given.
 */
export function assertFaithful<Value>(
  name: string,
  value: Value,
  markdown: string,
  parse: (markdown: string) => ParseResult<Value>,
): string {
  const result = parse(markdown);
  if (!result.ok) {
    const error = result.diagnostics.find(({ severity }) => severity === 'error');
    throw new PlanrelayError('UNRENDERABLE', `This ${name} would not be valid as markdown: ${error?.message}`, {
      hint: error?.hint ?? 'Correct the value.',
    });
  }
  const path = findDifference(value, result.value);
  if (path === undefined) return markdown;
  const field = path.join('.');
  throw new PlanrelayError('UNRENDERABLE', `This ${name} cannot be written faithfully: ${field} would change.`, {
    hint: `In ${field}, remove outer white space, close each code fence, and put headings and labels inside one.`,
  });
}

export function isFaithful<Value>(
  value: Value,
  markdown: string,
  parse: (markdown: string) => ParseResult<Value>,
): boolean {
  const result = parse(markdown);
  return result.ok && findDifference(value, result.value) === undefined;
}

/** The path of the first value that differs. A key set to `undefined` equals an absent one. */
function findDifference(given: unknown, read: unknown): string[] | undefined {
  if (!isObject(given) || !isObject(read)) return given === read ? undefined : [];
  for (const key of new Set([...Object.keys(given), ...Object.keys(read)])) {
    const path = findDifference(given[key], read[key]);
    if (path) return [key, ...path];
  }
  return undefined;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
