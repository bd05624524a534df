import type { Block } from '../../markdown/block.js';
import { ENDS_IN_COLON, readLabel, readTitle } from '../../markdown/label.js';
import { isNone } from '../../parts/read-values.js';
import { readOpening } from '../../parts/sections.js';
import { readFindingHead } from '../findings/head.js';
import {
  CUES_BY_LANGUAGE,
  type CueName,
  type Cues,
  cue,
  findingFieldOf,
  replySectionOf,
  verdictLabelOf,
} from '../vocabulary.js';
import { isLeftToReader, setsCondition, withoutHarmless } from './conditions.js';
import { givesOrder } from './orders.js';
import {
  blankQuoted,
  findNamedVerdicts,
  isProse,
  type Sentence,
  splitClauses,
  splitSentences,
  takesBack,
  textBefore,
} from './sentences.js';
import type { Statement } from './statements.js';

const IN_BRACKETS = /[(（]([^()（）]*)[)）]/;

/** The first sentence that speaks against an ACCEPT. More does so after the verdict than before it. */
export function findObjection(blocks: Block[], accept: Statement): (Sentence & { block: Block }) | undefined {
  const verdictAt = blocks.indexOf(accept.block);
  let isUnderRemark = false;
  for (const [at, block] of blocks.entries()) {
    // "Required before merge" may head a list of nothing.
    if (!isProse(block) || (block.kind === 'heading' && isNone(blocks[at + 1]?.text ?? ''))) continue;
    if (headsLines(block)) isUnderRemark = at > verdictAt && isRemark(block);
    const isClosingWord = !isUnderRemark && !isRemark(block) && !isDetail(block);
    const sentence = splitSentences(blankQuoted(block.blanked)).find(({ text, index }) => {
      if (CUES_BY_LANGUAGE.some((cues) => holdsMergeBack(withoutHarmless(text), cues))) return true;
      const followsVerdict = at > verdictAt || (at === verdictAt && index > accept.index);
      if (followsVerdict) return namesOtherVerdict(text) || (isClosingWord && reopens(withoutSectionLabel(text)));
      return hasOtherLabel(text);
    });
    if (sentence) return { ...sentence, block };
  }
  return undefined;
}

/** Whether a sentence refuses the merge, asks for a change, or ties the merge to something. */
function holdsMergeBack(sentence: string, cues: Cues): boolean {
  if (cues('refusal').has(sentence)) return true;
  const has = (text: string, ...names: CueName[]) => names.some((name) => cues(name).has(text));
  if (!has(sentence, 'gate', 'demand', 'merge', 'readiness')) return false;
  const text = bindingPartOf(sentence, cues);
  if (has(text, 'gate', 'demand')) return true;
  const isTied = has(text, 'obstacle', 'condition') || givesOrder(text);
  const [ready] = cues('readiness').find(text);
  if (!ready) return isTied && has(text, 'merge');
  return (
    isTied ||
    has(text, 'sequence', 'obligation') ||
    cues('negation').closing(textBefore(text, ready.start)) !== undefined
  );
}

/** The reviewer was asked to end with the verdict, so far less is needed to doubt it in what follows. */
function reopens(sentence: string): boolean {
  if (takesBack(sentence)) return true;
  const text = bindingPartOf(withoutHarmless(sentence), cue);
  const turnsAgainst =
    cue('contrast').has(text) && (cue('obligation').has(text) || cue('contrast').opening(text) !== undefined);
  const ordersFirst = cue('sequence').closing(text) !== undefined;
  return (turnsAgainst && !isLeftToReader(sentence)) || ordersFirst || givesOrder(text) || cue('lateDemand').has(text);
}

/** A sentence without the clauses that ask for nothing, and without all that it calls optional or leaves for later. */
function bindingPartOf(sentence: string, cues: Cues): string {
  const isDone = cues('past').has(sentence) && cues('resolved').closing(sentence) && !cues('stillOpen').has(sentence);
  const isForLater = cues('postponement').has(sentence) && !cues('gate').has(sentence);
  if (isDone || isForLater || isNone(sentence.slice(readLabel(sentence)?.length))) return '';
  let isOptional = false;
  const binding = splitClauses(sentence).filter((clause) => {
    isOptional = cues('suggestion').has(clause) || (isOptional && !cues('contrast').has(clause));
    const afterContrast = clause.slice(cues('contrast').find(clause).at(-1)?.end);
    return !isOptional && !cues('waiver').has(afterContrast);
  });
  return binding.join(',');
}

/** `Verdict (after the fix):`, or a labelled verdict that was passed over, as one inside a list is. */
function hasOtherLabel(sentence: string): boolean {
  const label = readLabel(sentence);
  if (!label || !verdictLabelOf(label.name)) return false;
  const remark = IN_BRACKETS.exec(label.name)?.[1];
  return (remark !== undefined && setsCondition(remark)) || namesOtherVerdict(sentence.slice(label.length));
}

function namesOtherVerdict(sentence: string): boolean {
  return findNamedVerdicts(sentence).some(({ meaning }) => meaning !== 'ACCEPT');
}

/** "Fix plan: none" orders no fix. */
function withoutSectionLabel(sentence: string): string {
  const label = readLabel(sentence) ?? { name: sentence, length: sentence.length };
  return replySectionOf(label.name) ? sentence.slice(label.length) : sentence;
}

function headsLines(block: Block): boolean {
  const style = readTitle(block)?.style;
  return style !== undefined && (style !== 'bare' || ENDS_IN_COLON.test(block.text));
}

/** A finding is judged by its severity, and an optional remark asks for nothing. */
function isRemark(block: Block): boolean {
  return readFindingHead(block) !== undefined || (headsLines(block) && isLeftToReader(block.text));
}

function isDetail(block: Block): boolean {
  return (block.depth > 0 && !block.marker) || block.depth > 1 || readOpening(block, findingFieldOf) !== undefined;
}
