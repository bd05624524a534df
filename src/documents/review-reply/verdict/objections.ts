import type { Found } from '../../../text/phrase-search.js';
import type { Block } from '../../markdown/block.js';
import { ENDS_IN_COLON, readLabel, readTitle } from '../../markdown/label.js';
import { isNone } from '../../parts/read-values.js';
import { readOpening } from '../../parts/sections.js';
import { readFindingHead } from '../findings/head.js';
import { CUES_BY_LANGUAGE, type Cues, cue, findingFieldOf, replySectionOf, verdictLabelOf } from '../vocabulary.js';
import { addsLateCondition, isLeftToReader, setsCondition, withoutHarmless } from './conditions.js';
import { holdsMergeBack, reportsDone } from './merge.js';
import { givesOrder } from './orders.js';
import {
  clauseAround,
  findNamedVerdicts,
  isProse,
  maskQuoted,
  type Sentence,
  splitSentences,
  takesBack,
  textBefore,
} from './sentences.js';
import type { Statement } from './statements.js';

const IN_BRACKETS = /[(（]([^()（）]*)[)）]/;
const STRONG_BREAK = /[;；—–]| - /;

/** The first sentence that speaks against an ACCEPT. More does so after the verdict than before it. */
export function findObjection(blocks: Block[], accept: Statement): (Sentence & { block: Block }) | undefined {
  const verdictAt = blocks.indexOf(accept.block);
  let isUnderRemark = false;
  for (const [at, block] of blocks.entries()) {
    // "Required before merge" may head a list of nothing.
    if (!isProse(block) || (block.kind === 'heading' && isNone(blocks[at + 1]?.text ?? ''))) continue;
    if (hasConditionalLabel(block)) return { text: block.text, index: 0, block };
    if (headsLines(block)) isUnderRemark = at > verdictAt && isRemark(block);
    const isClosingWord = at >= verdictAt && !isUnderRemark && !isRemark(block) && !isDetail(block);
    const sentence = splitSentences(maskQuoted(block.mask)).find(({ text, index }) => {
      if (objects(text)) return true;
      const followsVerdict = at > verdictAt || (at === verdictAt && index > accept.index);
      return followsVerdict && (namesOtherVerdict(text) || (isClosingWord && reopens(withoutSectionLabel(text))));
    });
    if (sentence) return { ...sentence, block };
  }
  return undefined;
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

/** The reviewer was asked to end with the verdict, so far less is needed to doubt it in what follows. */
function reopens(sentence: string): boolean {
  if (takesBack(sentence) || addsLateCondition(sentence)) return true;
  if (isLeftToReader(sentence)) return false;
  const isDemanded = (cues: Cues) =>
    cues('lateDemand')
      .find(sentence)
      .some((phrase) => !isWaived(sentence, phrase, cues));
  return givesOrder(sentence) || (cue('lateDemand').has(sentence) && CUES_BY_LANGUAGE.some(isDemanded));
}

function objects(sentence: string): boolean {
  const refuses = cue('refusal').has(sentence) && cue('refusal').has(withoutHarmless(sentence));
  if (refuses || labelsOtherVerdict(sentence) || holdsMergeBack(sentence)) return true;
  const mayAsk = cue('gate').has(sentence) || cue('demand').has(sentence);
  return mayAsk && CUES_BY_LANGUAGE.some((cues) => asksForWork(sentence, cues));
}

/**
 * Whatever is put before the merge counts as asked for, however it is worded, unless the sentence lets the reader off.
 * So an unknown wording refuses an ACCEPT, and cannot let one through.
 */
function asksForWork(sentence: string, cues: Cues): boolean {
  const isBinding = (phrase: Found) => !isWaived(sentence, phrase, cues);
  if (cues('gate').find(sentence).some(isBinding)) return true;
  return cues('demand').find(sentence).some(isBinding) && !cues('postponement').has(sentence) && !reportsDone(sentence);
}

function isWaived(sentence: string, phrase: Found, cues: Cues): boolean {
  const { before, after } = clauseAround(sentence, phrase);
  if (isNone(after) || cues('waiver').has(before + sentence.slice(phrase.start, phrase.end) + after)) return true;
  const lead = textBefore(sentence, phrase.start).split(STRONG_BREAK).at(-1) ?? '';
  const isOffered = cues('suggestion').opening(after) !== undefined;
  return isOffered || cues('suggestion').has(lead.slice(cues('contrast').find(lead).at(-1)?.end));
}

/** As in `Verdict (after the fix):`. */
function hasConditionalLabel(block: Block): boolean {
  const label = block.text.slice(0, readOpening(block, verdictLabelOf)?.length ?? 0);
  const remark = IN_BRACKETS.exec(label)?.[1];
  return remark !== undefined && setsCondition(remark);
}

function namesOtherVerdict(sentence: string): boolean {
  return findNamedVerdicts(sentence).some(({ meaning }) => meaning !== 'ACCEPT');
}

/** A labelled verdict that was passed over, as one inside a list is, still casts doubt. */
function labelsOtherVerdict(sentence: string): boolean {
  return findNamedVerdicts(sentence).some(
    (word) => word.meaning !== 'ACCEPT' && verdictLabelOf(clauseAround(sentence, word).before) === 'verdict',
  );
}
