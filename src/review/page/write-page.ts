import type { Element } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { findCodeSpans } from '../../documents/markdown/inline.js';
import type { StepResult, Verification } from '../../documents/review-request/schema.js';
import { nameInRound } from '../../run/progress/phase.js';
import type { RoundView } from '../../run/view.js';
import type { Unnoticed } from '../proof/proof.js';
import type { Account } from '../summary/account.js';
import { titleOf } from '../summary/commit-message.js';
import { drawDiff } from './draw-diff.js';
import { STYLE } from './style.js';

/** What the page shows of the files. All of it is masked. */
export interface PageDiff {
  patch: string;
  /** What the patch leaves out, in sentences. */
  notes: string[];
  unnoticed: Unnoticed[];
}

const TONES = { PASS: 'good', DONE: 'good', FAIL: 'bad', FAILED: 'bad', UNJUDGED: 'unsure', 'NOT RUN': 'quiet' };
/** The page runs no script and fetches nothing, whatever it holds. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** One page that stands alone: the verdict and what speaks against the work, then the rounds, then the diff. */
export function writePage(account: Account, { patch, notes, unnoticed }: PageDiff): string {
  const title = titleOf(account);
  const head = h('head', [
    h('meta', { charset: 'utf-8' }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('meta', { httpEquiv: 'Content-Security-Policy', content: POLICY }),
    h('title', title),
    h('style', STYLE),
  ]);
  const isEmpty = patch === '' && notes.length === 0;
  const body = h('body', [
    h('h1', title),
    drawStanding(account),
    ...account.rounds.flatMap(drawRound),
    h('h2', 'Diff'),
    ...(isEmpty ? ['No file has changed.'] : notes).map((note) => h('p', drawSentence(note))),
    ...drawDiff(patch, unnoticed),
  ]);
  const page = h(null, [{ type: 'doctype' }, h('html', { lang: 'en' }, head, body)]);
  // The diff's rows are the only raw HTML.
  return `${toHtml(page, { allowDangerousHtml: true })}\n`;
}

function drawStanding({ verified, rounds, caveats }: Account): Element {
  const verdict = rounds.at(-1)?.verdict ? " The reviewer's verdict is ACCEPT." : '';
  return h('section.standing', { class: verified ? 'good' : 'bad' }, [
    h('strong', verified ? 'Verified' : 'Not verified'),
    h('p', `${verified ? 'Every check passed.' : 'The checks do not prove this work.'}${verdict}`),
    h(
      'ul',
      caveats.map((caveat) => h('li', drawSentence(caveat))),
    ),
  ]);
}

function drawRound({ number, goal, steps, checks, verdict }: RoundView): Element[] {
  const checksOf = (step: number | null) =>
    checks.filter((check) => (check.round === undefined ? check.step : null) === step).map(drawCheck);
  const final = checksOf(null);
  return [
    h('h2', `Round ${number}${verdict ? `: ${verdict}` : ''}`),
    h('p.goal', drawSentence(goal)),
    ...steps.flatMap((step, index) => [drawStep(step, index + 1), ...checksOf(index + 1)]),
    ...(final.length > 0 ? [h('h3', 'Final acceptance'), ...final] : []),
  ];
}

function drawStep({ title, status, note }: StepResult, number: number): Element {
  return h('h3', `Step ${number}: ${title} `, drawStatus(status), note && h('span.quiet', ` ${note}`));
}

/** A check that needs a look starts open. */
function drawCheck(check: Verification): Element {
  const { command, expected, status, reason, output, withoutChange, round } = check;
  return h('details', { open: status === 'FAIL' || status === 'UNJUDGED' }, [
    h('summary', [
      drawStatus(status),
      round === undefined ? ' ' : ` ${nameInRound(check)}: `,
      command === null ? 'By hand' : h('code', command),
      ` → ${expected || 'exit 0'}`,
      withoutChange && h('small', `Without the change: ${withoutChange}`),
    ]),
    reason && h('p', reason),
    output && h('pre', output),
  ]);
}

/** Of markdown, only code spans are drawn. */
function drawSentence(markdown: string): (Element | string)[] {
  const spans = findCodeSpans(markdown);
  const before = (index: number) => markdown.slice(spans[index - 1]?.end, spans[index]?.start);
  return [...spans.flatMap(({ value }, index) => [before(index), h('code', value)]), before(spans.length)];
}

function drawStatus(status: keyof typeof TONES): Element {
  return h('span.tag', { class: TONES[status] }, status);
}
