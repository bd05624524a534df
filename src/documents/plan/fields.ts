import { type Block, dropLead, isInItem } from '../../markdown/block.js';
import { maskCode } from '../../markdown/inline.js';
import { mayBeName, readLabel } from '../../markdown/label.js';
import { splitAtArrow } from './arrow.js';
import { readFileList } from './files.js';
import { countEmoji, readPlanLabel } from './label.js';
import { readNotedResult } from './remarks.js';
import { statesResult } from './result.js';
import { asideName, fieldName } from './vocabulary.js';

export type FieldName = NonNullable<ReturnType<typeof fieldName>>;

/** A label in a step and all that follows it, up to the next label. */
export interface Field {
  name: FieldName;
  /** The label's whole line. */
  label: Block;
  /** What follows the label on its line, and then the blocks below. */
  value: Block[];
}

/** `text.slice(length)` is the value. */
interface FieldLabel {
  name: FieldName;
  length: number;
}

const BULLET = /^\D/;
/** `**Type:** auto | **Files:** …` */
const LATER_LABEL = /(?<= \| )\*\*/;
/** `**Verify the red state**:` */
const QUALIFIED_VERIFY = /^Verify [a-z]/;
const NUMBERED_VERIFY = /^Verify #?\d{1,2}$/;
/** A label that a dash or its bold type sets off, in place of a colon. */
const LABEL_WITHOUT_COLON = /^(?:\*\*([^\s*`:：]+)\*\*(?: [-–—])?|([^\s*`:：]+) [-–—]) (?=`)/;
/** Before any value, it takes both bold type and a dash, or a long dash. */
const LABEL_WITH_DASH = /^(?:\*\*([^*`:：]{1,30})\*\* ?[-–—]{1,2}|([^\s*`:：]{1,30}) [–—])(?: |$)/;
/** Where a further label starts in `動作：…；產出：…；驗收：…`. */
const LABEL_IN_LINE = /[；;。｜|] ?(?=\*{0,2}(?:產出|产出|驗收|验收|風險|风险)\*{0,2}[:：])/g;
const NUMBERED = /^\**[\d０-９]{1,2}[.)．、]/;
/** A bold Verify label at the end of a paragraph. */
const VERIFY_IN_LINE = /(?<=[.!)]) (?=\*\*Verify(?::\*\*|\*\*:))/g;
const LOWER_CASE = /^[a-z]/;

/** The field that a line opens, as `Files: …` or as a line of its own such as `#### Files`. */
export function readFieldLabel(block: Block): FieldLabel | undefined {
  const { text, marker, kind, quoted } = block;
  if (quoted || kind === 'code' || kind === 'rule') return undefined;
  const start = countEmoji(text);
  const dashed = readDashedLabel(text.slice(start));
  if (dashed) return { name: dashed.name, length: start + dashed.length };
  const label = readPlanLabel(text);
  const isBold = text.startsWith('**', start);
  if (!label) {
    // "3. Verification" is a step.
    const name = !mayBeName(text) || (marker && !isBold) || NUMBERED.test(marker || text) ? undefined : fieldName(text);
    return name && { name, length: text.length };
  }
  const isVerify = NUMBERED_VERIFY.test(label.name) || (isBold && !marker && QUALIFIED_VERIFY.test(label.name));
  const name = isVerify ? 'verify' : fieldName(label.name);
  if (name) return { name, length: label.length };
  return isBold ? readLaterFiles(text) : undefined;
}

function readDashedLabel(text: string): FieldLabel | undefined {
  const withDash = LABEL_WITH_DASH.exec(text);
  const [lead, bold, dashed] = withDash ?? LABEL_WITHOUT_COLON.exec(text) ?? [];
  const name = lead && fieldName(bold ?? dashed ?? '');
  // "**Verify** `npm test`" is a label, where "**Change** `a` to `b`" is a sentence.
  return name && (withDash || dashed || name === 'verify') ? { name, length: lead.length } : undefined;
}

function readLaterFiles(text: string): FieldLabel | undefined {
  const start = text.search(LATER_LABEL);
  const label = start < 0 ? undefined : readLabel(text.slice(start));
  return label && fieldName(label.name) === 'files' ? { name: 'files', length: start + label.length } : undefined;
}

/** Cuts a step's blocks at its labels. `lead` is what stands before the first. */
export function splitFields(body: Block[], lostMarkup: boolean): { lead: Block[]; fields: Field[] } {
  const lead: Block[] = [];
  const fields: Field[] = [];
  for (const block of body.flatMap(splitAtLabels)) {
    const open = fields.at(-1);
    const found = readFieldLabel(block);
    if (found && !isContent(block, found.name, open, fields[0], lostMarkup)) {
      fields.push({ name: found.name, label: block, value: [dropLead(block, found.length)] });
    } else (open?.value ?? lead).push(block);
  }
  return { lead, fields };
}

/** A line that holds several fields, as a block for each. */
function splitAtLabels(block: Block): Block[] {
  const {
    text,
    offset,
    lines: [line],
  } = block;
  if (!line || block.kind !== 'text') return [block];
  const holdsStep = text.search(LABEL_IN_LINE) >= 0 && readFieldLabel(block)?.name === 'action';
  if (!holdsStep && !text.includes(' **Verify')) return [block];
  const separators = [...maskCode(text).matchAll(holdsStep ? LABEL_IN_LINE : VERIFY_IN_LINE)];
  const starts = [0, ...separators.map((match) => match.index + match[0].length)];
  return starts.map((start, at) => {
    const end = separators[at]?.index ?? text.length;
    const cut = { ...block, text: text.slice(0, end), lines: [{ ...line, text: line.text.slice(0, offset + end) }] };
    return at === 0 ? cut : dropLead(cut, start);
  });
}

/** A line that looks like a label, but belongs to the field above it. */
function isContent(
  block: Block,
  name: FieldName,
  open: Field | undefined,
  first: Field | undefined,
  lostMarkup: boolean,
): boolean {
  if (!open || !first) return false;
  // A label with a markdown bullet or in lower case, where the real ones have neither, stood in a code block.
  if (lostMarkup && looksLikeCode(block) && !looksLikeCode(first.label)) return true;
  const { marker, depth } = open.label;
  // Under `Files:`, "- Change: `a.ts`" says what happens to a file.
  const isListed = open.name === 'files' && open.value[0]?.text === '' && block.marker !== '' && block.depth > depth;
  if (
    isListed &&
    !splitAtArrow(block.text) &&
    readFileList([dropLead(block, readLabel(block.text)?.length ?? 0)], false).files
  )
    return true;
  if (open.name === 'verify' && isResultOfCheck(block.text)) return true;
  if (open.name === 'change') return (BULLET.test(marker) && isInItem(block, open.label)) || name === 'note';
  return block.marker !== '' && block.depth > depth && name === 'note';
}

/** `Done when: 4 passed`, or `Note: this should fail` */
export function isResultOfCheck(text: string): boolean {
  if (readNotedResult(text)) return true;
  const label = readPlanLabel(text);
  return label !== undefined && asideName(label.name) === 'criterion' && statesResult(text.slice(label.length));
}

/** Whether a label is written as a key in YAML is. */
export function looksLikeCode({ marker, lines, text }: Block): boolean {
  return (marker === '-' && !lines[0]?.hadBullet) || LOWER_CASE.test(text);
}
