import type { Block } from '../markdown/block.js';
import { error, place, type Reading } from '../parts/reading.js';
import type { Drop } from './schema.js';

const MARKS = /[*_`]/g;
const LABEL = /^drop(?:s|ped)?(?: steps?)? ?(?:[:：]|$)|^drop(?:ping)? (?:[—–-] )?(?=steps? ?#?\d)/i;
/** A label that does not start its line is not obeyed, but neither is it passed over. */
const AFTER_A_SENTENCE = /[.;!] drop: ?steps? ?#?\d/i;
const ABOUT_STEPS = /\bsteps?\b|\bacceptance\b|^\d/i;
const NOTHING = /^(?:none|nothing|n\/a|-|—)?\.?$/i;
const ROUND_AFTER = /(?<=\d) ?(?:\((?:of |from |in )?round (\d+)\)|(?:,|[—–-]|from|in) round (\d+))/gi;
/** A title or a remark. */
const ASIDE = / ?(?:\([^()]*\)|["“][^"”]*["”])/g;
/** A reason may follow the steps. */
const REASON =
  / [—–-] |[—:;] ?|\. |,? (?:because|since|as) |, (?=(?:it|this|they|which|no longer|not needed|already)\b)|[.。]$/;
const SEPARATOR = /,? and |, ?| & /;
const STEP = /^(?:steps? ?)?#?(\d{1,4})(?: of round (\d{1,4}))?$/i;
const STARTS_WITH_STEP = /^steps? ?#?\d/i;
/** A condition, a round, or a further step. "Replaced by Step 1" is only a reason. */
const CHANGES_MEANING = /(?:^|[(\n])(?:only )?(?:if|unless)\b|(?<!\b(?:by|in|into) )\b(?:steps?|round) ?#?\d/i;
const UNREAD = error(
  'unread-drop',
  'This line does not say exactly which steps to drop.',
  'Write one line for each, with nothing else on it: `Drop: Step 3`. Only the person can waive a check of Final acceptance.',
);

/** Takes out the lines that give up steps, so that none is read as a part of a finding or as a condition of the verdict. */
export function splitOffDrops(blocks: Block[]): { dropLines: Block[]; rest: Block[] } {
  const dropLines = new Set<Block>();
  let isUnderLabel = false;
  for (const block of blocks) {
    const isListed: boolean = isUnderLabel && STARTS_WITH_STEP.test(plain(block));
    const isDrop: boolean = isListed || isDropLine(block);
    if (isDrop) dropLines.add(block);
    isUnderLabel = isListed || (isDrop && afterLabel(block) === '');
  }
  return { dropLines: [...dropLines], rest: blocks.filter((block) => !dropLines.has(block)) };
}

/** In a list, "Drop: the unused import" is a part of a finding. In a plan, only a line that names a step is a drop. */
export function isDropLine(block: Block, { inPlan = false } = {}): boolean {
  const text = plain(block);
  if (block.quoted || text.includes('\n')) return false;
  const standsAlone = !inPlan && block.depth === 0 && block.kind !== 'code';
  if (!LABEL.test(text)) return standsAlone && AFTER_A_SENTENCE.test(text);
  const value = afterLabel(block);
  if (inPlan) return block.depth === 0 && STARTS_WITH_STEP.test(value);
  return ABOUT_STEPS.test(value) || (standsAlone && (block.kind === 'text' || value === ''));
}

export function readDrops(dropLines: Block[]): Reading<Drop[]> {
  const lines = dropLines.map((block) => ({ block, drops: readSteps(afterLabel(block)) }));
  return {
    value: lines.flatMap(({ drops = [] }) => drops),
    diagnostics: lines.flatMap(({ block, drops }) => (drops ? [] : [place(UNREAD, block)])),
  };
}

function plain({ text }: Block): string {
  return text.replace(MARKS, '').trim();
}

function afterLabel(block: Block): string {
  return plain(block).replace(LABEL, '').trim();
}

/** `undefined` unless every word before the reason names a step, and neither the reason nor an aside adds to that. */
function readSteps(written: string): Drop[] | undefined {
  if (NOTHING.test(written)) return [];
  const value = written.replace(ROUND_AFTER, ' of round $1$2');
  const [list = '', ...reason] = value.replace(ASIDE, '').split(REASON);
  const remarks = [...(value.match(ASIDE) ?? []), ...reason];
  if (CHANGES_MEANING.test(remarks.join('\n')) || AFTER_A_SENTENCE.test(value)) return undefined;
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
