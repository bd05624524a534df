import { type Block, isInItem } from '../../markdown/block.js';
import { ENDS_IN_COLON, stripEmphasis } from '../../markdown/label.js';
import { splitAtArrow } from './arrow.js';
import { commits } from './command.js';
import { readPlanLabel } from './label.js';
import { statesResult } from './result.js';
import type { Check } from './schema.js';
import { asideName } from './vocabulary.js';

/** Each row is the start of a sentence about what to do when a check has failed, or how to take the step back. */
const ADVICE_OPENINGS = [
  '(?:if (?:[\\w-]+ ){1,3}|should (?:it|this) )(?:fails?|errors|breaks|hangs|times out)(?:[,:]| →| run\\b| with\\b)',
  "if (?:not\\b|needed|necessary|stuck|(?:it|this|that) (?:does not|doesn't))",
  '(?:on|upon|in case of) (?:a |any )?(?:failure|error)s?[,:]|otherwise\\b',
  'to (?:undo|revert|roll back|debug)\\b|you (?:may|might) (?:need|have|want)\\b',
  '실패(?:하면| ?시|할 경우)|失敗(?:した(?:ら|場合)|時)|(?:如果|若)[^，,]{0,10}失[败敗]|失[败敗][时時]',
];
const ADVICE = new RegExp(`^\\(?(?:${ADVICE_OPENINGS.join('|')})`, 'i');
const MUST = "(?:should|must|has to|needs to)(?:n't| not| now| still| also| only){0,2}";
const WHAT_A_CHECK_DOES = '(?:print|output|show|return|exit|fail|pass|succeed|report|list|match|find|produce)';
/** A sentence whose subject can only be the check before it, and which says how that ends. */
const DEMAND_ON_CHECK = new RegExp(
  `^(?:(?:it|this(?: command| check| test)?) (?:${MUST} ${WHAT_A_CHECK_DOES}|(?:will|is expected to) fail)|(?:the|its) (?:output|exit code) ${MUST})\\b`,
  'i',
);
const CONDITION = /^(?:if|unless) [^`]{1,80}[,:] /i;
const ONLY_IF = /\b(?:if|when|unless)\b/;
const STARTS_AS_A_CHECK = /^(?:(?:then|also|and|finally,?|(?:re-?)?run|execute):? ){0,3}`/i;

/** Whether a line among the checks opens a remark, such as `Rollback: …` or "If it fails, …". */
export function opensRemark({ kind, text, partial }: Block): boolean {
  if (kind !== 'text' || partial) return false;
  return hasRemarkLabel(text) || ADVICE.test(stripEmphasis(text));
}

export function hasRemarkLabel(text: string): boolean {
  const name = asideName(readPlanLabel(text)?.name ?? '');
  return name === 'remark' || name === 'note';
}

/**
 * The result that a line states of the check above it, as "It should print 2" and "Note: no warnings" do. Kept as a
 * remark, it would never be judged.
 */
export function readNotedResult(text: string): string | undefined {
  if (DEMAND_ON_CHECK.test(text)) return text;
  const label = readPlanLabel(text);
  if (!label || asideName(label.name) !== 'note') return undefined;
  const value = text.slice(label.length).trim();
  return (statesResult(value) && !ADVICE.test(value)) || DEMAND_ON_CHECK.test(value) ? value : undefined;
}

/** Whether `block` is in the remark that has `blocks` so far: nested in it, or announced by it. */
export function continuesRemark(blocks: Block[], block: Block): boolean {
  const [first] = blocks;
  if (!first) return false;
  if (isInItem(block, first)) return true;
  if (block.marker) return block.depth > first.depth && ENDS_IN_COLON.test(first.text);
  return blocks.length === 1 && ENDS_IN_COLON.test(first.text);
}

/** Whether a line gives one of its `checks` a result, as a check does and advice does not. */
export function hasStatedResult(text: string, checks: Check[]): boolean {
  return checks.some(
    ({ command, expected }) => command !== null && (statesResult(expected) || splitAtArrow(text) !== undefined),
  );
}

/** Whether a person must say if the line applies. */
export function isConditional(text: string): boolean {
  return CONDITION.test(text);
}

/** Whether a line that is nested under a check, and has no result, is as likely to be advice as a further check. */
export function mayBeAdvice(text: string, checks: Check[]): boolean {
  if (checks.some(({ command }) => commits(command ?? ''))) return true;
  if (!text.includes('`') || hasStatedResult(text, checks)) return false;
  return !STARTS_AS_A_CHECK.test(stripEmphasis(text)) || checks.some(({ expected }) => ONLY_IF.test(expected));
}
