import { type Block, codeBlock, codeSpan, heading, prose } from '../documents/markdown/write.js';
import { printableLine } from '../text/printable.js';
import type { MaskedFile } from '../workspace/secrets/masker.js';
import { countTokens, fileBlocks, pathSpan } from './blocks.js';
import { definitionsNamed, findDefinitions } from './outline/definitions.js';
import { drawOutline } from './outline/draw-outline.js';
import { describeRange, type LineRange, mergeRanges, type Part } from './parts.js';
import type { Project } from './project.js';
import { OVER_LIMIT, readProjectFile } from './read-file.js';
import type { Selection } from './select-files.js';

/** Why a file or a part is not sent. An outline of the lines in `outline` would help the architect to ask again. */
export interface Unsent {
  reason: string;
  outline?: LineRange[];
}

interface Located {
  ranges: LineRange[];
  note?: string;
}

/** What is sent around a line that holds a name. If the line defines it, the body is below. */
const AROUND_NAME = { above: 3, below: 60 };
const MAX_PLACES_OF_NAME = 5;
/** Real text has fewer bytes to a token, so a larger file cannot fit and is not read. */
const MAX_BYTES_PER_TOKEN = 16;
const ALL_LINES = [{ from: 1, to: Infinity }];
/** For the sentence that says what an outline leaves out. */
const OMISSION_TOKENS = 40;

/** A file or a part of it under its heading, if that fits in `tokens`. */
export async function fileSection(
  project: Project,
  { file, part }: Selection,
  tokens: number,
): Promise<Block[] | Unsent> {
  const source = readProjectFile(project, file, part ? undefined : tokens * MAX_BYTES_PER_TOKEN);
  if ('reason' in source) return source.reason === OVER_LIMIT ? { ...source, outline: ALL_LINES } : source;
  const masked = await source.mask();
  const { lines } = masked;
  const located = part
    ? await locate(part, file, source.unmasked, masked)
    : { ranges: [{ from: 1, to: lines.length }] };
  if ('reason' in located) return located;
  const { ranges, note } = located;
  const blocks = fileBlocks({ file, name: await pathSpan(project, file), lines }, ranges);
  if (note) blocks.push(prose(note));
  if (countTokens(blocks) > tokens) return { reason: OVER_LIMIT, outline: ranges };
  ranges.forEach(masked.countSent);
  return blocks;
}

/** The definitions that lie in `ranges`, within `tokens`. There are no blocks if the file has none, or none fits. */
export async function outlineSection(
  project: Project,
  file: string,
  ranges: LineRange[],
  tokens: number,
): Promise<Block[] | Unsent> {
  const source = readProjectFile(project, file);
  if ('reason' in source) return source;
  const all = await findDefinitions(file, source.unmasked);
  if ('reason' in all) return all;
  const definitions = all.filter((each) => ranges.some(({ from, to }) => each.from <= to && each.to >= from));
  const [first] = definitions;
  if (!first) return [];
  const { lines, countSent } = await source.mask();
  const name = await project.masker.names(file);
  const example = (part: string) => codeSpan(printableLine(name + part));
  const opening = [
    heading(2, `Outline of ${example('')}, ${lines.length} lines`),
    prose(
      'These are its definitions with their lines, not its text. To see a part, ask under "Files to see" for lines, ' +
        `as in ${example(`:${describeRange(first)}`)}, or for a definition, as in ${example('#name')}.`,
    ),
  ];
  const { text, shown } = drawOutline(definitions, lines, tokens - countTokens(opening) - OMISSION_TOKENS);
  if (shown.length === 0) return [];
  for (const { line } of shown) countSent({ from: line, to: line });
  const omitted = definitions.length - shown.length;
  const omission = `${omitted} more definitions are left out for size. A search for a name finds its line.`;
  return [...opening, codeBlock(text, 'text'), ...(omitted > 0 ? [prose(omission)] : [])];
}

async function locate(part: Part, file: string, text: string, { lines }: MaskedFile): Promise<Located | Unsent> {
  if ('ranges' in part) {
    if (part.ranges.some(({ from, to }) => to < from)) return { reason: 'the range ends before it starts' };
    if (part.ranges.some(({ from }) => from > lines.length)) return { reason: `the file ends at line ${lines.length}` };
    return { ranges: within(lines, part.ranges) };
  }
  const definitions = await findDefinitions(file, text);
  const named = 'reason' in definitions ? [] : definitionsNamed(definitions, part.name);
  if (named.length > 0) return { ranges: mergeRanges(named) };
  const holding = lines.flatMap((line, at) => (line.includes(part.name) ? at + 1 : []));
  if (holding.length > 0) return aroundName(part.name, holding, lines);
  if ('reason' in definitions) return { reason: `${definitions.reason}; ask for some of its ${lines.length} lines` };
  return { reason: 'no definition of that name was found', outline: ALL_LINES };
}

function aroundName(name: string, holding: number[], lines: string[]): Located {
  const shown = holding.slice(0, MAX_PLACES_OF_NAME);
  const ranges = shown.map((line) => ({ from: line - AROUND_NAME.above, to: line + AROUND_NAME.below }));
  const which =
    shown.length < holding.length ? `the first ${shown.length} of the ${holding.length} lines` : 'the lines';
  const note = `No definition of ${codeSpan(printableLine(name))} was found, so this is the text around ${which} with that name.`;
  return { ranges: within(lines, ranges), note };
}

function within(lines: string[], ranges: LineRange[]): LineRange[] {
  return mergeRanges(ranges.map(({ from, to }) => ({ from: Math.max(1, from), to: Math.min(to, lines.length) })));
}
