import type { BlockContent, Code, Heading, List, Paragraph, Text } from 'mdast';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { cleanLine } from './paste/clean-line.js';

export type Block = BlockContent;

const BACKTICK_RUN = /`+/g;
/** remark indents after a CR as after any line ending, but the reader takes a lone one for part of its line. */
const LONE_CR = /\r(?!\n)/g;
const HIDDEN_CR = '\ud800\ud800CR';
const MIN_FENCE_LENGTH = 3;

/** Text is already markdown as its author wrote it. Escaping would turn `src/__init__.py` into another path. */
const writer = unified().use(remarkStringify, {
  bullet: '-',
  handlers: { text: ({ value }: Text) => value.replace(LONE_CR, HIDDEN_CR), code: writeCode },
});

/** Writes blocks as a document that ends in one line break. */
export function writeMarkdown(blocks: Block[]): string {
  return writer.stringify({ type: 'root', children: blocks }).replaceAll(HIDDEN_CR, '\r');
}

export function heading(depth: Heading['depth'], text: string): Heading {
  return { type: 'heading', depth, children: [{ type: 'text', value: text }] };
}

/** Markdown that is written exactly as given, however many lines or blocks it holds. */
export function prose(markdown: string): Paragraph {
  return { type: 'paragraph', children: [{ type: 'text', value: markdown }] };
}

/** A fenced block whose fence is longer than any run of backticks in `text`. */
export function codeBlock(text: string, lang?: string): Code {
  return { type: 'code', lang, value: text };
}

/** A tight list. Each item is its blocks, or one piece of prose; later lines are indented to stay inside it. */
export function list(items: (string | Block[])[], { ordered = false } = {}): List {
  const children = items.map((item) => ({
    type: 'listItem' as const,
    spread: false,
    children: typeof item === 'string' ? [prose(item)] : item,
  }));
  return { type: 'list', ordered, spread: false, children };
}

/** One line of text as a code span, to put into prose or a heading. */
export function codeSpan(text: string): string {
  return writeMarkdown([{ type: 'paragraph', children: [{ type: 'inlineCode', value: text }] }]).slice(0, -1);
}

/** Runs are measured as the reader sees them: it takes out invisible characters, which can join two runs into one. */
function writeCode({ lang, value }: Code): string {
  const runs = value
    .split('\n')
    .flatMap((text) => (text.includes('`') && cleanLine({ number: 1, text, cuts: [] }).text.match(BACKTICK_RUN)) || []);
  const fence = '`'.repeat(runs.reduce((longest, { length }) => Math.max(longest, length + 1), MIN_FENCE_LENGTH));
  return `${fence}${lang ?? ''}\n${value && `${value}\n`.replace(LONE_CR, HIDDEN_CR)}${fence}`;
}
