import type { Found } from '../../../text/phrase-search.js';
import type { Block } from '../../markdown/block.js';
import { readOpening } from '../../parts/sections.js';
import type { Verdict } from '../schema.js';
import { cue, findVerdictWords, verdictLabelOf } from '../vocabulary.js';
import { blankQuoted, findNamedVerdicts, isDenied, isProse, splitSentences, takesBack } from './sentences.js';
import type { Statement } from './statements.js';

/**
 * The verdicts that the prose around a fix plan only names, as in "I lean towards REJECT" or "I am requesting changes".
 * The plan shows that the work is not accepted, so all that is left to learn is which of the two others is meant.
 * There are none if a statement has settled that, or has left it open.
 */
export function findMentions(blocks: Block[], statements: Statement[], hasFindings: boolean): Statement[] {
  const isSettled = statements.some(({ verdict }) => verdict === 'REVISE' || verdict === 'REJECT');
  const doubtful = new Set(statements.filter(({ verdict }) => !verdict).map(({ block }) => block));
  if (isSettled || [...doubtful].some(leavesOpen)) return [];
  const last = statements.at(-1);
  const searched = blocks
    .slice(last ? blocks.indexOf(last.block) : 0)
    .filter((block) => isProse(block) || isCallOut(block));
  return searched.flatMap((block) =>
    splitSentences(blankQuoted(block.blanked)).flatMap(({ text, index }) =>
      readMentions(text, hasFindings && block.depth === 0).map(({ meaning, start, end }) => ({
        verdict: meaning,
        isLabelled: false,
        block,
        index: index + start,
        length: end - start,
      })),
    ),
  );
}

/** A chat also sets its own verdict off as a block quote. */
function isCallOut(block: Block): boolean {
  const isBlockQuote = block.lines[0]?.text.slice(0, block.offset).includes('>') === true;
  return isBlockQuote && readOpening({ ...block, quoted: false }, verdictLabelOf)?.name === 'verdict';
}

/** An ACCEPT with a condition leaves the verdict open, unless its own line takes it back. */
function leavesOpen({ text }: Block): boolean {
  return findVerdictWords(text).some(({ meaning }) => meaning === 'ACCEPT') && !takesBack(text);
}

/** "Needs changes" may open any plan, so such words count only beside findings. */
function readMentions(sentence: string, isBesideFindings: boolean): (Found & { meaning: Verdict })[] {
  const named = findNamedVerdicts(sentence).filter(({ meaning }) => meaning !== 'ACCEPT');
  if (named.length > 0) return named;
  const find = (name: 'changeRequest' | 'rejection', meaning: Verdict) =>
    cue(name)
      .find(sentence)
      .map((phrase) => ({ ...phrase, meaning }));
  const words = isBesideFindings ? findVerdictWords(sentence).filter(({ meaning }) => meaning === 'REVISE') : [];
  const phrases = [...find('changeRequest', 'REVISE'), ...find('rejection', 'REJECT'), ...words];
  return phrases.filter((phrase) => !isDenied(sentence, phrase));
}
