import { isSameStep } from '../../run/owed/steps.js';
import type { RoundView } from '../../run/view.js';
import { cutText } from '../../text/cut-text.js';
import { printableLine } from '../../text/printable.js';
import type { Account } from './account.js';

const WIDTH = 72;
const END_OF_PARAGRAPH = /\n(?=\s*(?:\n|[-*+] |\d+[.)] |```|~~~))/;
const LEADING_MARK = /^(?:[-*+>#]+ |\d+[.)] )+/;
const FULL_STOP = /[.。:]$/;
/** git takes a line that starts with `#` for a comment, so none may. */
const BREAK_POINT = / (?!#)/;
const COMMENT_START = /^(?=#)/gm;

/** The goal's first sentence as the subject, the rest of it, and then what was done. */
export function writeCommitMessage(account: Account): string {
  const title = titleOf(account);
  const { sentence, rest } = splitGoal(account);
  const body = title === sentence ? rest : (account.rounds[0]?.goal ?? '');
  const paragraphs = [
    body,
    ...account.rounds.flatMap((round) => describeRound(round, account)),
    ...describeUnfinished(account),
  ];
  const wrapped = paragraphs.filter(Boolean).map((text) => text.split('\n').map(wrap).join('\n'));
  return `${[title, ...wrapped].join('\n\n').replace(COMMENT_START, ' ')}\n`;
}

export function titleOf(account: Account): string {
  const { sentence } = splitGoal(account);
  return cutText(sentence, WIDTH);
}

function splitGoal({ rounds: [first] }: Account): { sentence: string; rest: string } {
  const goal = first?.goal || first?.steps[0]?.title || 'Carry out the plan';
  const [paragraph = ''] = goal.split(END_OF_PARAGRAPH, 1);
  const line = printableLine(paragraph).replace(LEADING_MARK, '');
  const segment = new Intl.Segmenter('en', { granularity: 'sentence' }).segment(line).containing(0)?.segment ?? line;
  const rest = line.slice(segment.length) + goal.slice(paragraph.length);
  return { sentence: segment.trim().replace(FULL_STOP, ''), rest: rest.trim() };
}

function describeRound({ steps, number: round }: RoundView, { rounds, owed, dropped }: Account): string[] {
  const laterTitles = rounds.slice(round).flatMap((later) => later.steps.map(({ title }) => title));
  // A step that failed in its own round is done once a later round has made its checks pass.
  const wasMended = (title: string, step: number) =>
    round < rounds.length && !laterTitles.includes(title) && ![...owed, ...dropped].some(isSameStep({ round, step }));
  const done = listSteps(
    steps.filter(({ status, title }, at) => status === 'DONE' || (status === 'FAILED' && wasMended(title, at + 1))),
  );
  if (done === '') return [];
  if (round === 1) return [done];
  return [`After the review${rounds[round - 2]?.verdict === 'REJECT' ? ' rejected that' : ''}:\n${done}`];
}

function describeUnfinished({ rounds, owed, dropped }: Account): string[] {
  const isDropped = (step: number) => dropped.some(isSameStep({ round: rounds.length, step }));
  const open = rounds.at(-1)?.steps.filter(({ status }, index) => status !== 'DONE' && !isDropped(index + 1)) ?? [];
  const lists = { 'Not done': listSteps([...owed, ...open]), Dropped: listSteps(dropped) };
  return Object.entries(lists).map(([name, steps]) => steps && `${name}:\n${steps}`);
}

function listSteps(steps: { title: string }[]): string {
  return steps.flatMap(({ title }) => (title ? `- ${title}` : [])).join('\n');
}

/** An indented line may be code, and stays whole. */
function wrap(line: string): string {
  if (line !== line.trimStart()) return line;
  const indent = line.startsWith('- ') ? '  ' : '';
  const [first = '', ...words] = line.trimEnd().split(BREAK_POINT);
  const lines = [first];
  for (const word of words) {
    const joined = `${lines.at(-1)} ${word}`;
    if (joined.length <= WIDTH) lines[lines.length - 1] = joined;
    else lines.push(indent + word);
  }
  return lines.join('\n');
}
