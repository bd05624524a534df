import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import * as z from 'zod';
import { listNeedingConsent } from '../../review/proof/prove.js';
import type { Permission } from '../../review/proof/scratch/permission.js';
import { parseJson } from '../../workspace/git/stored-values.js';
import { findConfinement } from '../../workspace/scratch/confinement/find-confinement.js';
import { isInside } from '../../workspace/scratch/mentions.js';
import type { Session } from '../session.js';

const answerSchema = z.object({ project: z.string(), allowUnconfined: z.boolean() });

/** Confinement where it works. Elsewhere only the caller's own option, or the person's answer, lets the checks run. */
export async function findPermission(session: Session): Promise<Permission> {
  const confinement = await findConfinement(session.root);
  if (confinement) return { confinement, hasConsent: false };
  return { confinement, hasConsent: session.options.prove === true || (await askOnce(session)) };
}

async function askOnce(session: Session): Promise<boolean> {
  const { run, root, options } = session;
  const file = answerFile(root);
  const known = file && answerSchema.safeParse(parseJson(await readFile(file, 'utf8').catch(() => ''))).data;
  if (known) return known.allowUnconfined;

  const permission = { confinement: undefined, hasConsent: false };
  const commands = listNeedingConsent({ run, workspace: session.snapshots(), permission });
  if (commands.length === 0 || !options.askUnconfined) return false;
  const allowUnconfined = (await options.askUnconfined(commands)) === true;
  // Where the answer cannot be kept, the question comes again.
  if (file) await save(file, { project: root, allowUnconfined }).catch(() => {});
  return allowUnconfined;
}

/** The answer lies outside the project, so that nothing which is cloned or planned can give it. */
function answerFile(root: string): string | undefined {
  const state = process.env.XDG_STATE_HOME || path.join(homedir(), '.local', 'state');
  const name = `${createHash('sha256').update(root).digest('hex').slice(0, 32)}.json`;
  const file = path.resolve(state, 'planrelay', 'unconfined', name);
  return isInside(file, root) ? undefined : file;
}

async function save(file: string, answer: z.infer<typeof answerSchema>): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(file, `${JSON.stringify(answer)}\n`, { mode: 0o600 });
}
