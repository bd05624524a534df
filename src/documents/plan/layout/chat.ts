import { splitAtArrow } from '../checks/arrow.js';
import { startsWithCommand } from '../checks/sentence.js';
import type { PlanLine } from '../lines.js';
import { problems } from '../problems.js';
import type { Report } from '../report.js';
import { pattern, phrase } from '../words.js';

const PLEASANTRY = pattern`^\W{0,4}(?:${phrase('pleasantry')}|(?:copy|retry|share)$)`;
const STANDARD_RULES = (['order', 'verifying', 'halting'] as const).map((name) => pattern`${phrase(name)}`);
const MAX_STANDARD_RULES_LENGTH = 400;

/** The last section without the chat that follows the plan. `isList`: the section is a list, so prose after it is chat. */
export function dropSignOff(body: PlanLine[], isList: boolean, report: Report): PlanLine[] {
  const hasBullets = body.some(({ marker }) => marker);
  const start = body.findIndex((line, index) => {
    const above = body[index - 1];
    if (!above || line.kind === 'rule' || line.kind === 'heading') return false;
    const isApart = above.kind === 'rule' || (line.depth === 0 && !line.continues);
    const mayBeChat = isApart || (isList && (line.depth === 0 || line.lazy));
    if (mayBeChat && line.kind === 'text' && PLEASANTRY.test(line.text)) return true;
    if (!isList || !isApart) return false;
    if (above.kind === 'rule') return index > 1;
    const followsList = hasBullets ? above.depth > 0 : above.continues;
    return followsList && !statesCheck(line) && body[index + 1]?.kind !== 'code';
  });
  const first = body[start];
  if (!first) return body;
  if (!PLEASANTRY.test(first.text) || body.slice(start).some(splitAtArrow)) report.add(problems.ignoredText(), first);
  return body.slice(0, start);
}

/** The text under the title, without the executor rules if they only say what they say in every plan. */
export function dropStandardRules(preface: PlanLine[]): PlanLine[] {
  const start = preface.findIndex(({ section }) => section === 'rules');
  if (start < 0) return preface;
  const after = preface.findIndex((line, index) => index > start && !line.continues);
  const rules = preface.slice(start, after < 0 ? undefined : after);
  return areStandardRules(rules) ? preface.toSpliced(start, rules.length) : preface;
}

export function areStandardRules(lines: PlanLine[]): boolean {
  const text = lines.map((line) => line.text).join(' ');
  return text.length <= MAX_STANDARD_RULES_LENGTH && STANDARD_RULES.every((mark) => mark.test(text));
}

function statesCheck(line: PlanLine): boolean {
  const isMarked = ['run', 'verify', 'manual', 'expected'].includes(line.label ?? '');
  return (
    isMarked ||
    line.kind === 'code' ||
    line.cells !== undefined ||
    splitAtArrow(line)?.[0] === '' ||
    startsWithCommand(line)
  );
}
