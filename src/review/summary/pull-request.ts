import {
  type Block,
  codeBlock,
  codeSpan,
  heading,
  list,
  prose,
  writeMarkdown,
} from '../../documents/markdown/write.js';
import { writeProse } from '../../documents/parts/write-values.js';
import type { StepResult, Verification } from '../../documents/review-request/schema.js';
import { nameInRound } from '../../run/progress/phase.js';
import type { RoundView } from '../../run/view.js';
import { cutText } from '../../text/cut-text.js';
import { printableLine } from '../../text/printable.js';
import type { Account } from './account.js';

const LINE_CHARACTERS = 300;
/** A code span, which stays as it is, or a character that could open HTML, a link or a code span. */
const SPAN_OR_MARK = /(?<!`)(`+)(?!`).*?[^`]\1(?!`)|[<[`\\]/g;

/** The goal, the steps, and each check with its result. No text of the plan can hide the evidence or pass for it. */
export function writePullRequest({ rounds, verified, caveats }: Account): string {
  const standing = verified
    ? "**Verified:** every check of the latest round's plan passed."
    : '**Not verified:** the checks do not prove this work.';
  const verdict = rounds.at(-1)?.verdict ? " The reviewer's verdict is ACCEPT." : '';
  return writeMarkdown([
    ...writeGoal(rounds[0]?.goal ?? ''),
    heading(2, 'Changes'),
    ...rounds.flatMap((round, index) => [...introduce(rounds, index), ...listOf(round.steps.map(describeStep))]),
    heading(2, 'Evidence'),
    prose(standing + verdict),
    ...listOf(caveats.map(asText)),
    ...rounds.flatMap(({ checks, verdict: answer }, index) => [
      prose(
        index < rounds.length - 1
          ? `Checks of round ${index + 1}, answered with ${answer ?? 'a fix plan'}:`
          : 'Latest checks:',
      ),
      ...listOf(checks.map(describeCheck)),
    ]),
  ]);
}

function writeGoal(goal: string): Block[] {
  const mayHoldHtml = goal.match(SPAN_OR_MARK)?.includes('<');
  return mayHoldHtml ? [codeBlock(goal, 'text')] : writeProse(goal, () => undefined);
}

function introduce(rounds: RoundView[], index: number): Block[] {
  return index === 0 ? [] : [prose(`Round ${index + 1}, after the review: ${asText(rounds[index]?.goal ?? '')}`)];
}

function describeStep({ title, status, note }: StepResult, index: number): string {
  const remark = [status === 'DONE' ? '' : status, note].filter(Boolean).join(': ');
  return `[${status === 'DONE' ? 'x' : ' '}] ${asText(title) || `Step ${index + 1}`}${remark && ` (${remark})`}`;
}

function describeCheck({ step, round, command, expected, status, reason }: Verification): string {
  const place = nameInRound({ step, round });
  const subject = command === null ? 'by hand' : codeSpan(asLine(command.replaceAll('\n', ' ⏎ ')));
  const got = status === 'PASS' || reason === '' ? '' : ` (${asText(reason)})`;
  return `**${status}** ${place}: ${subject} → ${asText(expected) || 'exit 0'}${got}`;
}

function listOf(items: string[]): Block[] {
  return items.length > 0 ? [list(items)] : [];
}

function asText(text: string): string {
  return asLine(text).replace(SPAN_OR_MARK, (found) => (found.length === 1 ? `\\${found}` : found));
}

function asLine(text: string): string {
  return cutText(printableLine(text), LINE_CHARACTERS);
}
