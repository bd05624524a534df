import type { Block } from '../../markdown/block.js';
import { ENDS_IN_COLON, stripEmphasis } from '../../markdown/label.js';
import { splitAtArrow } from './arrow.js';
import { type CheckReading, readChecks } from './checks.js';
import { commits, edits } from './command.js';
import { mayBeResult, readEntry, startsWithCommand } from './entries.js';
import { isScript } from './script.js';
import { readStepTitle } from './step-title.js';

const RUN_SENTENCE = /^(?:(?:Then|Also|Now) run|Run|Re-?run|執行|执行|运行)(?![a-z])/;
const CHECKING_TITLE =
  /^(?:(?:re-?)?run\b(?! the (?:app|demo|server|dev))|verify|confirm|check\b|validate|type-?check|final verif|build and (?:test|verify))|\b(?:and|to) verify\b|测试验证|테스트 (?:재)?실행|テストを?実行|^(?:运行测试|执行测试|執行測試|验证|驗證)/i;
const RED_TITLE =
  /\b(?:verify|confirm|see|watch|expect)\b.{0,20}\b(?:fails?|failure|red)\W*$|\((?:should|must|expect(?:ed)?(?: to)?) fail\)|确认失败|验证失败|確認失敗|失敗(?:すること)?を確認|실패 확인/i;
const TITLE_THEN_CODE = /^\*\*(.{1,200}?)\*\*[\s:.→–—-]{0,5}(?:[Rr]un:? )?(`.*)/;
const LEAD_WORD = /^\w{1,20}: /;
const STATES_RESULT = /^(?!If |Note)[^.]{0,120}\b(?:should|must)\b/;

/**
 * The checks of a task that has a procedure in place of a Verify label: each `Run:` line, each script that an
 * `Expected:` line follows, and each script under a sub-step such as "Run the tests". Commits and edits are no checks.
 */
export function readTaskChecks(blocks: Block[]): CheckReading[] {
  const readings: CheckReading[] = [];
  let subStep = '';
  let end = 0;
  blocks.forEach((written, index) => {
    if (index < end || written.quoted || isRunLabel(written)) return;
    const title = written.kind === 'code' ? undefined : readStepTitle(written.text);
    if (title?.separated) subStep = title.title;
    const block = title?.separated ? { ...written, text: findInlineCheck(written.text) ?? subStep } : written;
    const above = blocks[index - 1];
    const isAnnounced = readEntry(block).kind === 'run' || isRunLabel(above);
    const isCode = block.kind === 'code';
    if (!mayRun(block, isAnnounced, blocks[index + 1])) return;
    const commandEnd = findCommandEnd(blocks, index);
    const resultEnd = findResultEnd(blocks, commandEnd);
    end = commandEnd;
    for (const reading of readChecks([block, ...blocks.slice(index + 1, resultEnd)], isCode)) {
      const { check } = reading;
      if (check.command === null || commits(check.command)) continue;
      const isMeant = isAnnounced || CHECKING_TITLE.test(subStep) || check.expected !== '';
      if (resultEnd === commandEnd && (!isMeant || edits(check.command))) continue;
      check.expected ||= findImpliedResult(subStep, blocks, commandEnd);
      // The command runs at the root, so a pass there must not count for the folder that its label names.
      if (isRunLabel(above) && above?.text.includes('`')) check.expected = `${check.expected} (${above.text} …)`.trim();
      readings.push(reading);
      end = resultEnd;
    }
  });
  return readings;
}

/** An empty result means success, which is wrong where the sub-step's title or the next sentence says otherwise. */
function findImpliedResult(subStep: string, blocks: Block[], index: number): string {
  const next = blocks[index];
  const later = next && mayBeResult(next) && !startsWithRun(next) ? blocks[paragraphEnd(blocks, index)] : undefined;
  const stated = later && readEntry(later);
  if (stated?.kind === 'expected' && stated.text) return stated.text;
  if (next?.kind !== 'text' || next.marker || !STATES_RESULT.test(next.text))
    return RED_TITLE.test(subStep) ? 'fails' : '';
  return blocks
    .slice(index, paragraphEnd(blocks, index))
    .map(({ text }) => text)
    .join(' ');
}

/** The check that follows a sub-step's bold title on its line, as in "**Step 2: Verify** — `npm test` → PASS". */
function findInlineCheck(line: string): string | undefined {
  const [, title = '', rest] = TITLE_THEN_CODE.exec(line) ?? [];
  if (rest === undefined || !startsWithCommand(rest)) return undefined;
  const isCheck =
    CHECKING_TITLE.test(readStepTitle(title)?.title ?? '') ||
    (splitAtArrow(rest)?.[0].includes(' ') ?? false) ||
    rest.includes('Expected');
  return isCheck ? `Run: ${rest}` : undefined;
}

function mayRun(block: Block, isAnnounced: boolean, next: Block | undefined): boolean {
  if (block.kind === 'code') return isScript(block, isAnnounced);
  if (isAnnounced || startsWithRun(block)) return true;
  return (
    next !== undefined && readEntry(next).kind === 'expected' && startsWithCommand(block.text.replace(LEAD_WORD, ''))
  );
}

function startsWithRun(block: Block): boolean {
  return readEntry(block).kind === 'run' || RUN_SENTENCE.test(stripEmphasis(block.text));
}

function isRunLabel(block: Block | undefined): boolean {
  const entry = block && readEntry(block);
  return entry?.kind === 'run' && entry.text === '';
}

/** The end of the paragraph at `index` or, where it is an item under `Run:`, of its list. */
function findCommandEnd(blocks: Block[], index: number): number {
  let end = paragraphEnd(blocks, index);
  if (!blocks[index]?.marker || !isRunLabel(blocks[index - 1])) return end;
  for (let next = blocks[end]; next?.marker && next.text.startsWith('`'); next = blocks[end])
    end = paragraphEnd(blocks, end);
  return end;
}

/** Where the paragraph ends, or a line with a label of its own starts. */
function paragraphEnd(blocks: Block[], index: number): number {
  let end = index + 1;
  for (let next = blocks[end]; next?.continues && readEntry(next).kind === 'text'; next = blocks[end]) end += 1;
  return end;
}

/** The end of the `Expected:` paragraph at `start`, with the output or the list that it announces. */
function findResultEnd(blocks: Block[], start: number): number {
  const label = blocks[start];
  if (!label || readEntry(label).kind !== 'expected') return start;
  let end = paragraphEnd(blocks, start);
  if (!ENDS_IN_COLON.test(blocks[end - 1]?.text ?? '')) return end;
  if (blocks[end]?.kind === 'code') return end + 1;
  for (let next = blocks[end]; next && next.depth > label.depth && !readStepTitle(next.text); next = blocks[end])
    end += 1;
  return end;
}
