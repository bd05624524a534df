import type { Diagnostic } from '../diagnostic.js';
import { type Block, positionOf } from '../markdown/block.js';
import { sliceBlocks } from '../markdown/slice.js';
import type { Source } from '../markdown/source.js';
import { isNone, readItem, readLiteral, splitItems, unwrapCode } from '../parts/read-values.js';
import { error, place, warning } from '../parts/reading.js';
import { blocksOf, splitFields } from '../parts/sections.js';
import type { Diff, FileCount } from './schema.js';
import { diffFieldOf } from './vocabulary.js';

/** The info string of a fence whose body is the whole patch, with no line break to add at its end. */
export const EXACT_DIFF = 'diff verbatim';

interface DiffReading {
  diff: Diff | undefined;
  leftOutOfDiff?: FileCount[];
  cumulativePatchPath?: string;
  diagnostics: Diagnostic[];
}

const PATCH_START = /^(?:diff --git |--- \S|@@ )/;
const PATCH_FILE = /(?<![\w./-])[\w./-]{1,200}\.(?:patch|diff)\b/;
const HOLDS_HUNK = /^(?:diff --git |@@ )/m;
const FILE_COUNTS = /^(?:\+(\d+) -(\d+)|binary): ?/;
const LINE_BREAK = /\r?\n/;

const NO_DIFF = error(
  'missing-diff',
  'The Diff section holds neither a patch nor the path of a patch file.',
  'Put the output of git diff in a ```diff block, name a file such as .ai-review/diff.patch, or write "No changes."',
);
const LOST_FENCE = warning(
  'lost-markup',
  'The patch is not in a code block, so its white space may have changed.',
  "Use the chat's copy button, or put the patch in a ```diff block.",
);

export function readDiff(source: Source, head: Block, blocks: Block[]): DiffReading {
  const { lead, sections } = splitFields(blocks, diffFieldOf);
  const cumulative = blocksOf(sections, 'cumulative');
  const leftOutOfDiff = readCounts(blocksOf(sections, 'leftOut'));
  const more = {
    ...(leftOutOfDiff.length > 0 && { leftOutOfDiff }),
    ...(cumulative.length > 0 && { cumulativePatchPath: readLiteral(cumulative) }),
  };
  const found = (diff: Diff, ...diagnostics: Diagnostic[]) => ({ diff, ...more, diagnostics });

  const path = blocksOf(sections, 'path');
  if (path.length > 0) {
    const files = sections.find(({ name }) => name === 'files');
    return found({ kind: 'spilled', path: readLiteral(path), ...(files && { files: readCounts(files.blocks) }) });
  }
  const start = lead.findIndex((block) => block.kind === 'text' && PATCH_START.test(block.text));
  if (start >= 0)
    return found({ kind: 'inline', patch: sliceLines(source, lead.slice(start)) }, place(LOST_FENCE, lead[start]));
  const fences = lead.filter(({ kind }) => kind === 'code');
  const patches = fences.filter(({ info, text }) => info.startsWith('diff') || HOLDS_HUNK.test(text));
  const named = PATCH_FILE.exec(sliceBlocks(lead))?.[0];
  if (named && patches.length === 0) return found({ kind: 'spilled', path: named });
  if (fences.length > 0)
    return found({ kind: 'inline', patch: (patches.length > 0 ? patches : fences).map(readPatch).join('') });
  if (more.leftOutOfDiff || lead.some(({ text }) => isNone(text))) return found({ kind: 'inline', patch: '' });
  return { diff: undefined, diagnostics: [place(NO_DIFF, head)] };
}

function readPatch({ info, text }: Block): string {
  return info === EXACT_DIFF || text === '' ? text : `${text}\n`;
}

/** The lines as they were pasted: restoring them as prose would take a patch's white space away. */
function sliceLines(source: Source, blocks: Block[]): string {
  const [first] = blocks;
  const lines = source.text
    .split(LINE_BREAK)
    .slice(first && positionOf(first).line - 1, blocks.at(-1)?.lines.at(-1)?.number);
  return `${lines.join('\n')}\n`;
}

function readCounts(blocks: Block[]) {
  return splitItems(blocks).flatMap((item) => {
    const [first] = item;
    const counts = first && FILE_COUNTS.exec(first.text);
    if (!counts) return [];
    const [lead, added, removed] = counts;
    const path = readItem(item, () => unwrapCode(first.text.slice(lead.length)));
    const toCount = (digits: string | undefined) => (digits === undefined ? null : Number(digits));
    return [{ path, added: toCount(added), removed: toCount(removed) }];
  });
}
