import fs from 'node:fs';
import path from 'node:path';
import { firstRound } from '../../run/progress/phase.js';
import { ignoredFiles } from '../../workspace/git/repository.js';
import { tryGit } from '../../workspace/git/run-git.js';
import { createMasker } from '../../workspace/secrets/masker.js';
import { readSecretFiles } from '../../workspace/secrets/read-secret-files.js';
import { MASK } from '../../workspace/secrets/secret-spans.js';
import { inSnapshots } from '../../workspace/workspace.js';
import type { Session } from '../session.js';

/** A chat never saw a larger file. */
const MAX_BYTES = 1024 * 1024;
const MOST_FILES = 1000;

/** The files in which the run has put the mask that the chat saw where the secret was. A fix round must put that back. */
export async function findMaskedOver(session: Session): Promise<string[]> {
  const { base, round } = session.run;
  const changed = (await session.observer.changedSince({ ...round.start, tree: base })).slice(0, MOST_FILES);
  const suspects = changed.filter((file) => readNow(session, file).includes(MASK));
  const found = await findMaskedSecretFiles(session);
  if (suspects.length === 0) return found;
  const masker = createMasker(session.repository);
  const removed = changed.filter((file) => !fs.existsSync(path.join(session.root, file)));
  for (const file of suspects) {
    const [before, now] = [await readBefore(session, file), readNow(session, file)];
    // What an ignored file held is not known, but it is where secrets are kept.
    if (round.start.unseen?.[file] !== undefined) found.push(file);
    if (countMasks(now) <= countMasks(before)) continue;
    let lost = countMasks(now) - countMasks(await masker.text(now, file));
    // A new file may be a removed one under another name.
    for (const origin of before === '' ? removed : [file]) {
      const text = await readBefore(session, origin);
      const masked = await masker.text(text, origin);
      lost += countMasks(masked) - countMasks(text);
      // Another secret that was added must not make up for it.
      if (hasMaskedLine(now, text, masked)) found.push(file);
    }
    if (lost > 0) found.push(file);
  }
  return [...new Set(found)];
}

/** An ignored `.env` that no step lists is in no snapshot. */
async function findMaskedSecretFiles({ root, repository, run }: Session): Promise<string[]> {
  const { startedAt } = firstRound(run);
  const masked = readSecretFiles(root, { isQuick: true }).filter(({ text }) => text.includes(MASK));
  const ignored = await ignoredFiles(
    repository,
    masked.map((file) => file.path),
  );
  return ignored.filter((file) => fs.statSync(path.join(root, file)).mtimeMs > startedAt);
}

/** Whether a line with a secret is gone, and is there as the chat saw it. */
function hasMaskedLine(now: string, before: string, masked: string): boolean {
  const linesOf = (text: string) => text.split('\n').map((line) => line.trim());
  const [present, seen] = [new Set(linesOf(now)), linesOf(masked)];
  return linesOf(before).some((line, at) => !present.has(line) && present.has(seen[at] ?? line));
}

function readNow({ root }: Session, file: string): string {
  const stats = fs.lstatSync(path.join(root, file), { throwIfNoEntry: false });
  return stats?.isFile() && stats.size > 0 && stats.size <= MAX_BYTES
    ? fs.readFileSync(path.join(root, file), 'utf8')
    : '';
}

async function readBefore(session: Session, file: string): Promise<string> {
  const blob = `${session.run.base}:${file}`;
  return (await tryGit(inSnapshots(session.snapshots()), ['cat-file', 'blob', blob])).stdout.toString();
}

function countMasks(text: string): number {
  return text.split(MASK).length - 1;
}
