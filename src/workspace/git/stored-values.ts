import * as z from 'zod';

const OBJECT_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/;
const POINT_ID = /^[\da-f]{64}$/;
const FORBIDDEN_NAMES = new Set(['', '.', '..', '.git']);

export const objectIdSchema = z.string().regex(OBJECT_ID);
export const pointIdSchema = z.string().regex(POINT_ID);
export const storedPathSchema = z.string().refine(isWorkingPath);

/** Whether a path stays inside the working directory and out of `.git`. */
export function isWorkingPath(path: string): boolean {
  return path.split('/').every((name) => !FORBIDDEN_NAMES.has(name.toLowerCase()));
}

/** Text that is not JSON gives undefined, which no schema accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
