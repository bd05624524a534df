import { type Block, heading, list, prose } from '../documents/markdown/write.js';
import { grammarOf } from '../text/syntax/grammars.js';
import { countTokens, pathSpan } from './blocks.js';
import { fileSection, outlineSection } from './file-sections.js';
import type { LineRange } from './parts.js';
import type { Project } from './project.js';
import { OVER_LIMIT } from './read-file.js';
import { describeSelection, type Refusal, type Selection } from './select-files.js';

/** What goes into a message, and an account of what was asked for. */
export interface Attachments {
  blocks: Block[];
  attached: string[];
  refused: Refusal[];
}

/** A file whose outline goes in place of what was asked for. */
interface Substitute {
  ranges: LineRange[];
  refusals: Refusal[];
}

/** The part of the budget that is kept for naming the files that are not sent. */
const REFUSALS_SHARE = 0.2;
const MAX_REFUSALS_TOKENS = 400;
/** The part of the remaining room that later files must leave, once an outline is due. */
const OUTLINES_SHARE = 0.3;
const MAX_OUTLINES = 20;
const MIN_OUTLINE_TOKENS = 200;

const HOW_TO_ASK = prose('Ask for a part of a file that is over the limit: `path:10-60` gives those lines.');

/** Attaches the selected files and parts, in order, as far as they fit in `tokens`. Of the others, outlines go. */
export async function attachFiles(
  project: Project,
  { selected, refused: unmatched }: { selected: Selection[]; refused: Refusal[] },
  tokens: number,
): Promise<Attachments> {
  const tokensForRefusals = Math.min(tokens * REFUSALS_SHARE, MAX_REFUSALS_TOKENS);
  let room = tokens - tokensForRefusals;
  let reserved = 0;
  const { blocks, attached, refused }: Attachments = { blocks: [], attached: [], refused: [...unmatched] };
  const substitutes = new Map<string, Substitute>();
  for (const selection of selected) {
    const { file } = selection;
    const section = attached.includes(file) ? [] : await fileSection(project, selection, room - reserved);
    if (!('reason' in section)) {
      room -= countTokens(section);
      blocks.push(...section);
      attached.push(describeSelection(selection));
      continue;
    }
    const refusal = { path: describeSelection(selection), reason: section.reason };
    refused.push(refusal);
    if (!section.outline || !grammarOf(file)) continue;
    const { ranges = [], refusals = [] } = substitutes.get(file) ?? {};
    substitutes.set(file, { ranges: [...ranges, ...section.outline], refusals: [...refusals, refusal] });
    reserved ||= room * OUTLINES_SHARE;
  }
  blocks.push(...(await outlineBlocks(project, [...substitutes], room)));
  return { blocks: [...blocks, ...(await refusalBlocks(project, refused, tokensForRefusals))], attached, refused };
}

/** The outlines share `tokens` evenly, and each refusal learns what became of its own. */
async function outlineBlocks(project: Project, substitutes: [string, Substitute][], tokens: number): Promise<Block[]> {
  const chosen = substitutes.slice(0, Math.min(MAX_OUTLINES, Math.ceil(Math.max(0, tokens) / MIN_OUTLINE_TOKENS)));
  const blocks: Block[] = [];
  let room = tokens;
  for (const [index, [file, { ranges, refusals }]] of chosen.entries()) {
    const section = await outlineSection(project, file, ranges, room / (chosen.length - index));
    if ('reason' in section) {
      for (const refusal of refusals) refusal.reason += `; ${section.reason}`;
    } else if (section.length > 0) {
      for (const refusal of refusals) refusal.reason += '; an outline is sent instead';
      room -= countTokens(section);
      blocks.push(...section);
    }
  }
  return blocks;
}

async function refusalBlocks(project: Project, refused: Refusal[], tokens: number): Promise<Block[]> {
  if (refused.length === 0) return [];
  const isTooLarge = ({ reason }: Refusal) => reason.startsWith(OVER_LIMIT);
  const advice = refused.some(isTooLarge) && countTokens([HOW_TO_ASK]) < tokens / 2 ? [HOW_TO_ASK] : [];
  const items: string[] = [];
  let room = tokens - countTokens(advice);
  for (const refusal of refused) {
    const item = `${await pathSpan(project, refusal.path)}: ${refusal.reason}`;
    room -= countTokens([list([item])]);
    if (room < 0) break;
    items.push(item);
  }
  if (items.length < refused.length) items.push(`${refused.length - items.length} not listed here`);
  return [heading(2, 'Files not sent'), list(items), ...advice];
}
