import { isInItem } from '../../markdown/block.js';
import { splitAtArrow } from '../checks/arrow.js';
import { readSentence } from '../checks/sentence.js';
import { readFileList } from '../files/list.js';
import { type PlanLine, valueAfter } from '../lines.js';
import type { LabelName } from '../words.js';

/** A label in a step and all that follows it, up to the next one. What stands before the first has no label. */
export interface Field {
  name: LabelName | undefined;
  /** The label's whole line. */
  head: PlanLine | undefined;
  /** What follows the label on its line, and then the lines below. */
  value: PlanLine[];
}

const FIELDS: (LabelName | undefined)[] = ['files', 'outputs', 'change', 'verify', 'dependsOn', 'title'];
const BULLET = /^\D/;
const LOWER_CASE = /^[a-z]/;

export function isField(line: PlanLine | undefined): boolean {
  return FIELDS.includes(line?.label);
}

/** Cuts a step's lines at its labels. */
export function splitFields(body: PlanLine[], lostMarkup: boolean): Field[] {
  let open: Field = { name: undefined, head: undefined, value: [] };
  const fields = [open];
  for (const line of body) {
    // A label with a markdown bullet or in lower case, where the real ones have neither, stood in a code block.
    const first = fields[1]?.head;
    const wasCode = lostMarkup && first !== undefined && looksLikeCode(line) && !looksLikeCode(first);
    const opensManual = line.label === 'manual' && !line.marker && line.depth === 0 && !line.continues;
    const opens = (isField(line) || opensManual) && !wasCode && !isContent(line, open);
    if (line.opens === 'field' || opens) {
      open = { name: line.label === 'manual' ? 'verify' : line.label, head: line, value: [] };
      fields.push(open);
    }
    open.value.push(open.head === line && line.label !== 'manual' ? valueAfter(line) : line);
  }
  return fields;
}

/** A line that looks like a label, but belongs to the field above it. */
function isContent(line: PlanLine, { name, head, value }: Field): boolean {
  if (!head) return false;
  if (head.opens === 'field') return true;
  if (name === 'change') return BULLET.test(head.marker) && isInItem(line, head);
  // Under `Files:`, "- Change: `a.ts`" says what happens to a file.
  const isListed = name === 'files' && value[0]?.text === '' && line.marker !== '' && line.depth > head.depth;
  if (!isListed || line.label === 'dependsOn' || splitAtArrow(line)) return false;
  if (line.label === 'verify' && readSentence(valueAfter(line))) return false;
  return readFileList([valueAfter(line)], false).files !== null;
}

/** Whether a label is written as a key in YAML is. */
export function looksLikeCode({ marker, lines, text }: PlanLine): boolean {
  return (marker === '-' && !lines[0]?.hadBullet) || LOWER_CASE.test(text);
}
