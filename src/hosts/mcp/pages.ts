import type { CallToolResult } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { codeBlock, writeMarkdown } from '../../documents/markdown/write.js';
import { refusal, textsOf } from './results.js';

/** Hosts cut a longer result, or move it to a file. They pass on its text or its structured content, so each must fit. */
const MAX_RESULT = 35_000;
/** The shares of a page: its part of the text, and the fields of the structured content that it repeats. */
const MAX_PART = 29_000;
const MAX_FIELDS = 4_000;
const MAX_KEPT = 16;

const fieldsSchema = z.looseObject({ action: z.looseObject({ instruction: z.string() }).optional() });
type Fields = z.infer<typeof fieldsSchema>;

interface LongResult {
  parts: string[];
  fields: Fields;
  isError: boolean;
}

/** Answers a result that is too long with its first page, and keeps the others for `read`. */
export class Pages {
  readonly #kept = new Map<number, LongResult>();
  #count = 0;

  fit(result: CallToolResult): CallToolResult {
    const text = result.content.map((each) => (each.type === 'text' ? each.text : '')).join('\n');
    const fields = fieldsSchema.parse(result.structuredContent ?? {});
    if (Math.max(text.length, sizeOf(fields)) < MAX_RESULT) return result;
    const id = ++this.#count;
    this.#kept.set(id, { parts: cutIntoBlocks(text), fields: shortest(fields), isError: result.isError ?? false });
    this.#kept.delete(id - MAX_KEPT);
    return this.read(`${id}-1`);
  }

  /** A page is named by its result and its number, as `3-2`, since calls may overlap. */
  read(name: string): CallToolResult {
    const [id = 0, number = 0] = name.split('-').map(Number);
    const kept = this.#kept.get(id);
    const part = kept?.parts[number - 1];
    if (!kept || !part)
      return refusal('there is no such page, or it is no longer kept', 'call `status`, or `read` anew');
    const { parts, fields, isError } = kept;
    const nextPage = number < parts.length ? `${id}-${number + 1}` : null;
    const instruction = nextPage
      ? `read the rest before you act: call \`read\` with \`page\` "${nextPage}"`
      : (fields.action?.instruction ?? 'go on with what these pages say');
    const markdown = `Page ${number} of ${parts.length}:\n\n${part}\nNEXT: ${instruction}`;
    const action = fields.action && { action: { ...fields.action, instruction } };
    return { content: textsOf(markdown), structuredContent: { ...fields, ...action, markdown, nextPage }, isError };
  }
}

/** Code blocks that fit a page each. A cut may fall inside a fence of the text, whose rest must stay quoted. */
export function cutIntoBlocks(text: string, lang?: string): string[] {
  const blocks: string[] = [];
  const quote = (part: string) => writeMarkdown([codeBlock(part.replace(/\n$/, ''), lang)]);
  for (let rest = text; rest !== ''; ) {
    let part = startOf(rest, MAX_PART);
    while (sizeOf(quote(part)) > MAX_PART) part = startOf(part, Math.floor(part.length * 0.95));
    blocks.push(quote(part));
    rest = rest.slice(part.length);
  }
  return blocks;
}

/** It ends with a line, unless the first is too long, and never within a character. */
function startOf(text: string, length: number): string {
  if (text.length <= length) return text;
  const most = text.slice(0, length);
  return most.slice(0, most.lastIndexOf('\n') + 1) || most.replace(/[\ud800-\udbff]$/, '');
}

/** As many fields as fit, the short ones first. The text says what the others hold. */
function shortest({ markdown: _markdown, ...fields }: Fields): Fields {
  const entries = Object.entries(fields).toSorted((a, b) => sizeOf(a) - sizeOf(b));
  return Object.fromEntries(entries.filter((_, at) => sizeOf(entries.slice(0, at + 1)) <= MAX_FIELDS));
}

function sizeOf(value: unknown): number {
  return JSON.stringify(value).length;
}
