import type { Section } from '../layout/sections.js';
import { type PlanLine, valueAfter } from '../lines.js';
import { pattern, phrase, wordOf } from '../words.js';
import { readFileList } from './list.js';

const SUBHEADING_LENGTH = 40;
const EXCLUDES = pattern`${phrase('excluded')}|[\u3040-\ud7af]`;

/** The files that a plan's Scope section allows: those under "In scope", up to a name such as "Read-only". */
export function readScope(sections: Section[]): { files: string[] | null; lines: PlanLine[] } {
  // Where sections have headings, a line that says "Scope" is that of something inside one.
  const headed = sections.filter(({ head }) => head.kind === 'heading');
  const body = (headed.length > 0 ? headed : sections).find(({ name }) => name === 'scope')?.body ?? [];
  const start = body.findIndex(({ name }) => wordOf(name) === 'inScope');
  const end = body.findIndex((line, index) => index > Math.max(start, 0) && endsList(line));
  const lines = body.slice(Math.max(start, 0), end < 0 ? undefined : end);
  const listed = lines.map((line, at) => (at === 0 && start >= 0 ? valueAfter(line) : line));
  return { files: readFileList(listed, false).files, lines };
}

/** A name such as `Backend` only groups the list. */
function endsList({ kind, depth, lazy, name, text, valueAt }: PlanLine): boolean {
  if (depth > 0 && !lazy) return wordOf(name) === 'readOnly' && name.includes(' ');
  const isMarked =
    kind === 'heading' ||
    text.startsWith('**') ||
    (text.length <= SUBHEADING_LENGTH && text.slice(0, valueAt).includes(':'));
  return isMarked && EXCLUDES.test(name || text);
}
