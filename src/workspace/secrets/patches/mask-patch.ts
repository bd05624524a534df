import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { parsePatch, pathOf } from '../../git/read-patch.js';
import { findSecrets, findSecretsInNames } from '../find-secrets.js';
import type { KnownValues } from '../known-values.js';
import { learnFile } from '../learn-values.js';
import type { WasIgnored } from '../private-files.js';
import { isSecretFile } from '../secret-files.js';
import { fromBytes, mergeSpans, redact, type SecretSpan, spansByLine, toBytes } from '../secret-spans.js';
import { remarkOnChanges } from './hidden-changes.js';
import { readSections } from './patch-sections.js';

export interface PatchJob {
  /** The file of the patch to copy. */
  patch: string;
  /** The same patch with all of each file as context. */
  wholeFiles: string;
  target: string;
  /** Files that the caller does not want in the copy. */
  skipped: Set<string>;
}

export type LeftOutReason = 'ignored' | 'too-large' | 'skipped' | 'outside';

export interface MaskedPatch {
  masked: SecretSpan[];
  leftOut: Map<string, LeftOutReason>;
}

const RANGE = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@/;
/** git cuts a hunk's heading at 80 bytes, so it is masked by leaving it out. */
const HEADING = /(?<=(?:^|\n)@@ [-+\d, ]+ @@) [^\n]*/g;

/** Copies a patch with its secrets replaced. They are looked for in the whole of each file, before and after. */
export async function maskPatch(job: PatchJob, known: KnownValues, wasIgnored: WasIgnored): Promise<MaskedPatch> {
  await learnSecretFiles(known, job.wholeFiles);
  const result: MaskedPatch = { masked: [], leftOut: new Map() };
  const mask = (text: string, spans: SecretSpan[]) => {
    for (const span of spans) result.masked.push(span);
    return Buffer.from(redact(text, spans), 'latin1');
  };

  async function* copy(): AsyncGenerator<Buffer> {
    const wholeFiles = readSections(job.wholeFiles);
    for await (const { header, hunks } of readSections(job.patch)) {
      const whole = (await wholeFiles.next()).value?.hunks ?? null;
      const { path, paths } = pathsIn(header);
      const [before, after] = [sideOf(whole ?? '', '-'), sideOf(whole ?? '', '+')];
      if (paths.some((each) => wasIgnored(each, after))) result.leftOut.set(path, 'ignored');
      else if (job.skipped.has(path)) result.leftOut.set(path, 'skipped');
      else if (hunks === null || whole === null) result.leftOut.set(path, 'too-large');
      else {
        const find = async (side: string) => spansByLine(side, await findSecrets(side, paths.map(toBytes), known));
        const found = { before: await find(before), after: await find(after) };
        const shown = found.before.size > 0 ? hunks.replace(HEADING, '') : hunks;
        yield mask(header, await findSecretsInNames(header, known));
        yield mask(shown, remarkOnChanges(shown, placeInHunks(shown, found)));
      }
    }
    await wholeFiles.return(undefined);
  }
  await pipeline(copy, createWriteStream(job.target));
  return result;
}

/** A value that the patch removes from a file of secrets may also be in a file that comes before it. */
async function learnSecretFiles(known: KnownValues, wholeFiles: string): Promise<void> {
  for await (const { header, hunks } of readSections(wholeFiles)) {
    const path = pathsIn(header).paths.find(isSecretFile);
    if (path === undefined || hunks === null) continue;
    for (const mark of ['-', '+']) learnFile(known, sideOf(hunks, mark), toBytes(path));
  }
}

function pathsIn(header: string): { path: string; paths: string[] } {
  const [file] = parsePatch(fromBytes(header));
  const paths = [...new Set([file?.from, file?.to])].filter((path) => typeof path === 'string');
  return { path: file ? pathOf(file) : '', paths };
}

/** The file before (`-`) or after (`+`), from a hunk that spans all of it. */
function sideOf(hunk: string, mark: string): string {
  const lines = hunk.split('\n').filter((line) => line.startsWith(' ') || line.startsWith(mark));
  return lines.map((line) => `${line.slice(1)}\n`).join('');
}

/** An unchanged line is masked if it is a secret on either side. */
function placeInHunks(hunks: string, found: Record<'before' | 'after', Map<number, SecretSpan[]>>): SecretSpan[] {
  if (found.before.size + found.after.size === 0) return [];
  const placed: SecretSpan[] = [];
  let [before, after, position] = [0, 0, 0];
  for (const line of hunks.split('\n')) {
    const [mark] = line;
    const range = RANGE.exec(line);
    if (range) [before, after] = [Number(range[1]), Number(range[2])];
    const old = mark === ' ' || mark === '-' ? found.before.get(before++) : undefined;
    const fresh = mark === ' ' || mark === '+' ? found.after.get(after++) : undefined;
    const offset = position + 1;
    for (const { start, end, label } of [...(old ?? []), ...(fresh ?? [])])
      placed.push({ start: offset + start, end: offset + end, label });
    position += line.length + 1;
  }
  return mergeSpans(placed);
}
