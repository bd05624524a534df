import fs from 'node:fs';
import path from 'node:path';
import { tryGit } from '../../git/run-git.js';
import { MASK } from '../../secrets/findings.js';
import { inSnapshots } from '../../workspace/workspace.js';
import type { Session } from '../session.js';

/** A chat never saw a larger file. */
const MAX_BYTES = 1024 * 1024;
const MOST_FILES = 1000;

/** The files in which the round has put the mask that the chat saw where the secret was. */
export async function findMaskedOver(session: Session): Promise<string[]> {
  const { start } = session.run.round;
  const changed = (await session.observer.changedSince(start)).slice(0, MOST_FILES);
  const suspects = changed.filter((file) => readNow(session, file).includes(MASK));
  if (suspects.length === 0) return [];
  const masker = await (await import('../../secrets/masker.js')).createMasker(session.repository);
  const countSecrets = async (text: string, file: string) =>
    countMasks(await masker.text(text, file)) - countMasks(text);
  const removed = changed.filter((file) => !fs.existsSync(path.join(session.root, file)));
  const found: string[] = [];
  for (const file of suspects) {
    const [before, now] = [await readBefore(session, file), readNow(session, file)];
    // What an ignored file held is not known, but it is where secrets are kept.
    if (start.unseen?.[file] !== undefined) found.push(file);
    if (countMasks(now) <= countMasks(before)) continue;
    // A new file may be a removed one under another name.
    const origins = before === '' ? removed : [file];
    let lost = -(await countSecrets(now, file));
    for (const origin of origins) lost += await countSecrets(await readBefore(session, origin), origin);
    if (lost > 0) found.push(file);
  }
  return [...new Set(found)];
}

function readNow({ root }: Session, file: string): string {
  const stats = fs.lstatSync(path.join(root, file), { throwIfNoEntry: false });
  return stats?.isFile() && stats.size > 0 && stats.size <= MAX_BYTES
    ? fs.readFileSync(path.join(root, file), 'utf8')
    : '';
}

async function readBefore(session: Session, file: string): Promise<string> {
  const blob = `${session.run.round.start.tree}:${file}`;
  return (await tryGit(inSnapshots(session.snapshots()), ['cat-file', 'blob', blob])).stdout.toString();
}

function countMasks(text: string): number {
  return text.split(MASK).length - 1;
}
