import type { Nodes } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import type { Block } from '../block.js';
import { blankCode } from '../inline.js';
import { parseLinks } from '../structure/processor.js';

const STARTS_WITH_ANCHOR = /^(?:\[.*\]\((?:https?:[^\s#]*)?#|<a (?:id|name)=)/;
const ANCHOR_TAG = /^<\/?a[ >]/;
/** remark is slow at links, so further or longer headings stay as they are. */
const MAX_HEADINGS = 100;
const MAX_LENGTH = 300;

/**
 * Reduces `## [Goal](#goal)` and `## <a id="goal"></a>Goal`, as a web page or a table-of-contents tool leaves them, to
 * what a reader sees. Backticks and `<T>` stay as written, and so does a heading that starts with its words.
 */
export function dropAnchors(blocks: Block[]): Block[] {
  const anchored = new Set(blocks.filter(isAnchored).slice(0, MAX_HEADINGS));
  return anchored.size === 0 ? blocks : blocks.map((block) => (anchored.has(block) ? withoutAnchors(block) : block));
}

function isAnchored({ kind, depth, text }: Block): boolean {
  return kind === 'heading' && depth === 0 && text.length <= MAX_LENGTH && STARTS_WITH_ANCHOR.test(text);
}

function withoutAnchors(block: Block): Block {
  const [heading] = parseLinks(`# ${block.text}`).children;
  const parts: Nodes[] = heading?.type === 'heading' ? heading.children : [];
  const text = textOf(parts.filter((part) => part.type !== 'html' || !ANCHOR_TAG.test(part.value))).trim();
  const lines = block.lines.map((line) => ({ ...line, text: line.text.slice(0, block.offset) + text }));
  return { ...block, text, blanked: blankCode(text), lines };
}
