import type { Block } from '../markdown/block.js';
import { error, place, type Reading } from '../parts/reading.js';
import type { Drop } from './schema.js';

const MARKS = /[*_`]/g;
const LABEL = /^drop(?:ped)? ?[:：]|^drop (?=steps? ?\d)/i;
const ABOUT_STEPS = /\bsteps?\b|\bacceptance\b|^\d/i;
const NOTHING = /^(?:none|nothing|n\/a|-|—)?\.?$/i;
const TITLE = / ?\([^()]*\)/g;
/** A reason may follow the steps. */
const REASON = / [—–-] |[:;] |\. |,? (?:because|since|as) |\.$/;
const SEPARATOR = /,? and |, ?| & /;
const STEP = /^(?:steps? ?)?(\d{1,4})(?: of round (\d{1,4}))?$/i;
const NAMES_A_STEP = /\bsteps? ?\d/i;
const UNREAD = error(
  'unread-drop',
  'This line does not say exactly which steps to drop.',
  'Write one line for each, with nothing else on it: `Drop: Step 3`. Only the person can waive a check of Final acceptance.',
);

/** Takes out the lines that give up steps, so that none is read as a part of a finding or as a condition of the verdict. */
export function splitOffDrops(blocks: Block[]): { dropLines: Block[]; rest: Block[] } {
  return { dropLines: blocks.filter(isDropLine), rest: blocks.filter((block) => !isDropLine(block)) };
}

/** In a list, "Drop: the unused import" is a part of a finding. */
function isDropLine(block: Block): boolean {
  if (block.quoted || block.text.trim().includes('\n')) return false;
  const value = afterLabel(block);
  return value !== undefined && (ABOUT_STEPS.test(value) || (block.depth === 0 && block.kind === 'text'));
}

export function readDrops(dropLines: Block[]): Reading<Drop[]> {
  const lines = dropLines.map((block) => ({ block, drops: readSteps(afterLabel(block) ?? '') }));
  return {
    value: lines.flatMap(({ drops = [] }) => drops),
    diagnostics: lines.flatMap(({ block, drops }) => (drops ? [] : [place(UNREAD, block)])),
  };
}

function afterLabel({ text }: Block): string | undefined {
  const plain = text.replace(MARKS, '').trim();
  return LABEL.test(plain) ? plain.replace(LABEL, '').trim() : undefined;
}

/** `undefined` unless every word before the reason names a step, and the reason names none. */
function readSteps(value: string): Drop[] | undefined {
  if (NOTHING.test(value)) return [];
  const [list = '', ...reason] = value.replace(TITLE, '').split(REASON);
  if (reason.some((words) => NAMES_A_STEP.test(words))) return undefined;
  const drops: Drop[] = [];
  for (const item of list.split(SEPARATOR)) {
    const [, step = 0, round] = STEP.exec(item.trim()) ?? [];
    if (Number(step) === 0 || round === '0') return undefined;
    drops.push({ step: Number(step), ...(round && { round: Number(round) }) });
  }
  // "Steps 1 and 2 of round 1" would leave open which round the first is of.
  const isMixed = drops.some(({ round }) => round) && drops.some(({ round }) => !round);
  return isMixed ? undefined : drops;
}
