import type { Block } from '../../markdown/block.js';
import { stripEmphasis } from '../../markdown/label.js';
import { type CheckReading, readChecks } from './checks.js';
import { commits, edits } from './command.js';
import { readEntry } from './entries.js';
import { isScript } from './script.js';
import { readStepTitle } from './step-title.js';

const RUN_SENTENCE = /^(?:Then run|Run|Re-?run|執行|执行|运行)(?![a-z])/;
const CHECKING_TITLE =
  /^(?:(?:re-?)?run\b(?! the (?:app|demo|server|dev))|verify|confirm|check\b|validate|type-?check|final verif|build and (?:test|verify))|\b(?:and|to) verify\b|测试验证|^(?:运行测试|执行测试|執行測試|验证|驗證)/i;
const RED_TITLE = /\b(?:verify|confirm|see|watch|expect)\b.{0,20}\b(?:fails?|failure|red)\W*$|确认失败|確認失敗/i;
const STATES_RESULT = /^(?!If |Note)[^.]{0,120}\b(?:should|must)\b/;
const ENDS_IN_COLON = /[:：]\**$/;

/**
 * The checks of a task that has a procedure in place of a Verify label: each `Run:` line, each script that an
 * `Expected:` line follows, and each script under a sub-step such as "Run the tests". Commits and edits are no checks.
 */
export function readTaskChecks(blocks: Block[]): CheckReading[] {
  const readings: CheckReading[] = [];
  let subStep = '';
  let end = 0;
  blocks.forEach((written, index) => {
    if (index < end || written.quoted) return;
    const title = written.kind === 'code' ? undefined : readStepTitle(written.text);
    if (title?.separated) subStep = title.title;
    const block = title?.separated ? { ...written, text: subStep } : written;
    const isAnnounced = readEntry(block).kind === 'run' || isRunLabel(blocks[index - 1]);
    const isCode = block.kind === 'code';
    if (isCode ? !isScript(block, isAnnounced) : !isAnnounced && !RUN_SENTENCE.test(stripEmphasis(block.text))) return;
    const commandEnd = paragraphEnd(blocks, index);
    const resultEnd = findResultEnd(blocks, commandEnd);
    end = commandEnd;
    for (const reading of readChecks([block, ...blocks.slice(index + 1, resultEnd)], isCode)) {
      const { check } = reading;
      if (check.command === null || commits(check.command)) continue;
      const isMeant = isAnnounced || CHECKING_TITLE.test(subStep) || check.expected !== '';
      if (resultEnd === commandEnd && (!isMeant || edits(check.command))) continue;
      check.expected ||= findImpliedResult(subStep, blocks, commandEnd);
      readings.push(reading);
      end = resultEnd;
    }
  });
  return readings;
}

/** An empty result means success, which is wrong where the sub-step's title or the next sentence says otherwise. */
function findImpliedResult(subStep: string, blocks: Block[], index: number): string {
  const next = blocks[index];
  if (next?.kind !== 'text' || next.marker || !STATES_RESULT.test(next.text))
    return RED_TITLE.test(subStep) ? 'fails' : '';
  return blocks
    .slice(index, paragraphEnd(blocks, index))
    .map(({ text }) => text)
    .join(' ');
}

function isRunLabel(block: Block | undefined): boolean {
  const entry = block && readEntry(block);
  return entry?.kind === 'run' && entry.text === '';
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
