import { type Block, dropLead } from '../../markdown/block.js';
import { readLabel } from '../../markdown/label.js';
import { type FileList, readFileList } from './files.js';
import type { Part } from './sections.js';
import { asideName } from './vocabulary.js';

const SUBHEADING_LENGTH = 40;
const SCOPE_WORD = /^\**(?:in|out of) scope/i;
const NOT_ASCII = /[^ -~]/;
const EXCLUDES = /\b(?:out|not?|never|read|reference|excluded|forbidden|untouched|unchanged|fuera|fora)/i;

/** The files that a plan's Scope section allows, for the steps that list none of their own. */
export function readScope(sections: Part[]): Pick<FileList, 'files'> & { blocks: Block[] } {
  const body = sections.find(({ head }) => asideName(head.text) === 'scope')?.body ?? [];
  const start = body.findIndex((block) => asideName(nameOf(block) ?? '') === 'scope');
  const end = body.findIndex((block, index) => index > Math.max(start, 0) && endsList(nameOf(block)));
  const blocks = body.slice(Math.max(start, 0), end < 0 ? undefined : end);
  const [first, ...rest] = blocks;
  const listed =
    first && start >= 0 ? [dropLead(first, readLabel(first.text)?.length ?? first.text.length), ...rest] : blocks;
  return { files: readFileList(listed, false).files, blocks };
}

/** A name such as `Backend` only groups the list. */
function endsList(name: string | undefined): boolean {
  return name !== undefined && (EXCLUDES.test(name) || NOT_ASCII.test(name));
}

/** The name of a part of the section, such as `In scope` or `Read-only references`. */
function nameOf(block: Block): string | undefined {
  if (block.kind === 'heading') return block.text;
  if (block.kind !== 'text') return undefined;
  if (block.depth > 0 && !block.lazy) return SCOPE_WORD.test(block.text) ? readLabel(block.text)?.name : undefined;
  const isMarked = block.text.startsWith('**') || block.text.length <= SUBHEADING_LENGTH;
  return isMarked ? (readLabel(block.text)?.name ?? (block.text.startsWith('**') ? block.text : undefined)) : undefined;
}
