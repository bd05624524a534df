import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { PlanrelayError } from '../../errors.js';
import { parseJson } from '../git/stored-values.js';
import { SECRETS_MEMORY, STATE_DIRECTORY } from '../state-files.js';
import { fingerprintSchema } from './known-values.js';

const memorySchema = z.object({
  /** The secret values that were known when a round began. */
  values: z.array(fingerprintSchema),
  /** The files and folders that git ignored when the run began, and where edits have moved them. */
  ignored: z.array(z.string()),
  /** The digests of some of those files, by which they are known after any other move, or as a copy. */
  contents: z.array(z.object({ path: z.string(), digest: z.string() })),
});

/** What the latest run knew at its start, and the work may since have made unknowable. */
export type Memory = z.infer<typeof memorySchema>;

export const NO_MEMORY: Memory = { values: [], ignored: [], contents: [] };

export function readMemory(root: string, memoryFile = SECRETS_MEMORY): Memory {
  const name = `${STATE_DIRECTORY}/${memoryFile}`;
  const file = path.join(root, name);
  if (!fs.statSync(path.dirname(file), { throwIfNoEntry: false })?.isDirectory() || !fs.existsSync(file))
    return NO_MEMORY;
  const memory = memorySchema.safeParse(parseJson(fs.readFileSync(file, 'utf8'))).data;
  if (memory) return memory;
  throw new PlanrelayError('CORRUPT_STATE', `${name} is damaged. It lists what must not go to the chat.`, {
    hint: 'Delete it, and read the next messages for ignored files and old secrets before you send them.',
  });
}
