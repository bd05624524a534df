import type { Edit } from '../edit.js';
import { tidyPath } from '../paths.js';
import { isBlank } from '../placing/text-file.js';
import { type FilePatch, readHunks } from '../reading/hunks.js';
import { typeOfFile } from '../reading/languages.js';
import type { Snippet } from '../reading/lead-in.js';
import { readFilePatch } from './unified-diff.js';

export const BEGIN_PATCH = '*** Begin Patch';
const END_PATCH = '*** End Patch';
const FILE_HEADER = /^\*{3} (Add|Update|Delete) File: (.+)$/;
const MOVE = '*** Move to: ';
const SHELL_CALL = /^apply_?patch *<< *['"]?(\w+)['"]?$/;

const CUT_OFF = `The patch does not end with \`${END_PATCH}\`. It may be cut off.`;
const NO_HEADER = `After \`${BEGIN_PATCH}\`, the next line must be \`*** Add File:\`, \`*** Update File:\` or \`*** Delete File:\`.`;

/** The `*** Begin Patch` form of OpenAI's models. Its hunks are placed like those of a unified diff. */
export function readBeginPatch({ code, source: block }: Snippet, target: string | undefined): Edit[] | undefined {
  const lines = unwrapCall(trimBlankLines(code)).map((line) => (line.startsWith('*** ') ? line.trimEnd() : line));
  const hasEnvelope = lines[0] === BEGIN_PATCH;
  if (!(hasEnvelope || FILE_HEADER.test(lines[0] ?? '')) || typeOfFile(target ?? '') === 'patch') return undefined;
  const body = trimBlankLines(lines.filter((line) => line !== BEGIN_PATCH && line !== END_PATCH));
  const starts = body.flatMap((line, index) => (FILE_HEADER.test(line) ? index : []));
  if (starts[0] !== 0) return [{ kind: 'refused', path: target ?? '', message: NO_HEADER, block }];
  const patches = starts.map((start, index) => readPart(body.slice(start, starts[index + 1])));
  const isCutOff = hasEnvelope && lines.at(-1) !== END_PATCH;
  return patches.flatMap((patch) => readFilePatch(isCutOff ? { ...patch, flaw: CUT_OFF } : patch));
}

function readPart(lines: string[]): FilePatch {
  const [, action, name = ''] = FILE_HEADER.exec(lines[0] ?? '') ?? [];
  const path = tidyPath(name.trim());
  const moved = action === 'Update' && lines[1]?.startsWith(MOVE) ? lines[1].slice(MOVE.length).trim() : undefined;
  const names = { from: action === 'Add' ? null : path, to: action === 'Delete' ? null : tidyPath(moved ?? path) };
  const body = lines.slice(moved === undefined ? 1 : 2);
  return { ...names, ...readHunks(body, names), block: lines.join('\n') };
}

/** The patch alone, where it is written as a call of `apply_patch` with a here-document. */
function unwrapCall(lines: string[]): string[] {
  const end = SHELL_CALL.exec(lines[0] ?? '')?.[1];
  return end !== undefined && lines.at(-1) === end ? lines.slice(1, -1) : lines;
}

function trimBlankLines(lines: string[]): string[] {
  const isWritten = (line: string) => !isBlank(line);
  return lines.slice(Math.max(0, lines.findIndex(isWritten)), lines.findLastIndex(isWritten) + 1);
}
