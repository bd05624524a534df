import { type Block, isInItem } from '../../markdown/block.js';
import { COMMENT } from '../../markdown/code-block.js';
import { ENDS_IN_COLON, readLabel } from '../../markdown/label.js';
import { splitAtArrow } from './arrow.js';
import { readCheckLine, startsWithCommand } from './check-line.js';
import { mayBeResult, readEntry } from './entries.js';
import type { Field } from './fields.js';
import { readFileList } from './files.js';
import { announcesOutput, readOutputLine } from './output.js';
import { readNotedResult } from './remarks.js';
import { isScript } from './script.js';
import { readStepTitle } from './step-title.js';
import { asideName } from './vocabulary.js';

/** How many blocks after a Files label list files. What follows them is part of the change. */
export function countFileBlocks({ label, value }: Pick<Field, 'label' | 'value'>): number {
  const isBelow = value[0]?.text === '';
  return countWhile(value, (block, index) => {
    if (block.kind === 'rule' || block.kind === 'heading' || readStepTitle(block.text)?.separated) return false;
    if (isInItem(block, label) || (block.continues && block.depth > label.depth && !block.lazy)) return true;
    if (block.kind === 'code') return isBelow && index === 1;
    if (!block.marker && block.text.startsWith('**')) return false;
    const { files, hasNotes } = readFileList([block], false);
    const namesFiles = files !== null;
    if (block.continues)
      return (
        (isBelow && (namesFiles || index === 1 || block.text.startsWith('|'))) ||
        value[index - 1]?.text.endsWith(',') === true
      );
    if (!block.marker) return isBelow && (index === 1 || (namesFiles && !hasNotes));
    return isBelow && (block.depth > label.depth ? block.gap === 0 || index === 1 || namesFiles : namesFiles);
  });
}

/** How many blocks after a Verify label state checks. What follows them is part of the change. */
export function countCheckBlocks({ label, value }: Field): number {
  return countWhile(value, (block, index) => {
    if (block.kind === 'rule' || block.kind === 'heading' || block.quoted) return false;
    if (isInItem(block, label)) return true;
    const above = value[index - 1]?.text ?? '';
    const isAnnounced = above === '' || ENDS_IN_COLON.test(above);
    if (block.kind === 'code')
      return isAnnounced || announcesOutput(above) || block.info === COMMENT || isScript(block, false);
    const { kind, text } = readEntry(block);
    if (kind !== 'text' || readOutputLine(block, value[index + 1]) !== undefined || readNotedResult(text)) return true;
    if (readStepTitle(text)?.separated) return false;
    if (ENDS_IN_COLON.test(text) && asideName(text) === 'criterion') return true;
    const hasCommand = () => readCheckLine(text, false)[0]?.command !== null;
    if (block.depth > label.depth) return true;
    if (!block.marker && text.startsWith('**') && readLabel(text)) return false;
    if (block.marker) return hasCommand() || (!readLabel(text) && value[0]?.text === '');
    const followsScript = value[index - 1]?.kind === 'code' && mayBeResult(block);
    return (
      block.continues ||
      isAnnounced ||
      followsScript ||
      (value[0]?.text === '' && splitAtArrow(text) !== undefined) ||
      startsWithCommand(text)
    );
  });
}

/** The label's own line always counts. */
function countWhile(value: Block[], belongs: (block: Block, index: number) => boolean): number {
  const end = value.findIndex((block, index) => index > 0 && !belongs(block, index));
  return end < 0 ? value.length : end;
}
