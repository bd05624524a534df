import type { Block } from '../../markdown/block.js';
import { ENDS_IN_COLON, readTitle } from '../../markdown/label.js';
import { readOpening } from '../../parts/sections.js';
import { cue, findingFieldOf, verdictLabelOf } from '../vocabulary.js';
import { splitSentences, takesBack } from './sentences.js';

const THINKING_TAG = /^<(\/?)think(?:ing)?>/;
/** What a select-all puts above each of the reviewer's own messages. */
const SPEAKER = /^(?:ChatGPT|Claude|Gemini|Copilot) said:?$/;
const FINISHED_SENTENCE = /[.!。！][\s*_)]{0,4}$/;
/** What a select-all leaves of a heading. */
const FEW_WORDS = /^[\w ]{1,30}$/;

/** Marks a model's reasoning, and a file that it shows, as quoted: neither is what the reviewer says. */
export function markQuotations(blocks: Block[]): Block[] {
  let isThinking = false;
  let isReported = false;
  return blocks.map((block, at) => {
    const tag = block.kind === 'text' ? THINKING_TAG.exec(block.text) : null;
    if (tag) isThinking = tag[1] === '' && !block.text.includes('</think');
    else if (block.text.endsWith('</think>')) isThinking = false;
    // A fence that may hold a document is read as two rules around its content.
    if (block.kind === 'rule') isReported = reports(blocks[at - 1]?.text ?? '');
    return isThinking || isReported ? { ...block, quoted: true } : block;
  });
}

/** Whether the line above makes a verdict in `block` someone else's, an earlier one or a later one. */
export function isLeadIn(previous: Block, block: Block): boolean {
  const isHeading = (readTitle(previous)?.style ?? 'bare') !== 'bare' || FEW_WORDS.test(previous.text);
  if (isHeading && headsOtherVerdict(previous.text)) return true;
  if (previous.kind !== 'text' || previous.marker || readOpening(previous, findingFieldOf)) return false;
  // After a select-all every line continues the one above, but a labelled verdict starts a sentence of its own.
  const leadsOn = ENDS_IN_COLON.test(previous.text) || (block.continues && !readOpening(block, verdictLabelOf));
  return leadsOn && isIndirect(splitSentences(previous.text).at(-1)?.text ?? '');
}

/** Whether the unfinished words before a verdict make it a quotation, a forecast or a refusal. */
export function isIndirect(lead: string): boolean {
  if (FINISHED_SENTENCE.test(lead) || SPEAKER.test(lead)) return false;
  if (cue('forecast').has(lead) || cue('reporting').has(lead)) return true;
  return (cue('past').has(lead) || cue('negation').has(lead)) && !takesBack(lead);
}

function headsOtherVerdict(heading: string): boolean {
  const opens = (name: 'forecast' | 'reporting' | 'past') => cue(name).opening(heading) !== undefined;
  return opens('forecast') || opens('reporting') || (opens('past') && !cue('pastFindings').has(heading));
}

function reports(line: string): boolean {
  return !SPEAKER.test(line) && (cue('reporting').closing(line) !== undefined || line.endsWith(' has:'));
}
