import type { Block } from '../../markdown/block.js';
import { ENDS_IN_COLON, stripEmphasis } from '../../markdown/label.js';
import { splitAtArrow } from './arrow.js';
import { readCheckLine, startsWithCommand } from './check-line.js';
import { readStatedChecks } from './checks.js';
import { edits } from './command.js';
import { dropCommit } from './commits.js';
import { readEntry } from './entries.js';
import type { CheckReading } from './entry-checks.js';
import { opensRemark } from './remarks.js';
import { addTitledResult, statesResult } from './result.js';
import { isScript } from './script.js';
import { readStepTitle } from './step-title.js';
import {
  findCommandEnd,
  findImpliedResult,
  findRemarkEnd,
  findResultEnd,
  isResultSentence,
  isRunLabel,
  startsWithRun,
} from './task-parts.js';

const CHECKING_TITLE =
  /^(?:(?:re-?)?run\b(?! the (?:app|demo|server|dev))|verify|confirm|check\b|validate|type-?check|final verif|build and (?:test|verify))|\b(?:and|to) verify\b|测试验证|테스트 (?:재)?실행|テストを?実行|^(?:运行测试|执行测试|執行測試|验证|驗證)/i;
/** "Run the tests:" announces a check, where "Run the migration:" announces work. */
const CHECKING_WORD =
  /\b(?:tests?|specs?|suite|check(?! out)s?|verify|confirm|validate|lint(?:er)?|type-?check|build|pass(?:e[sd])?|fails?|exits?)\b|测试|測試|验证|驗證|テスト|테스트/i;
const PLACE = /\b(?:from|in|inside) `/;
const EXPECTED_LABEL = /^\**Expected(?: \w+)?\**:/;
const TITLE_THEN_CODE = /^\*\*(.{1,200}?)\*\*[\s:.→–—-]{0,5}(?:[Rr]un:? )?(`.*)/;
const LEAD_WORD = /^\w{1,20}: /;

/**
 * The checks of a task that has a procedure in place of a Verify label: each `Run:` line, each command that a result
 * follows, and each one under words such as "Run the tests". Commits, edits and remarks are no checks.
 * `unread` is where a check was meant but none could be read.
 */
export function readTaskChecks(blocks: Block[]): { readings: CheckReading[]; unread: Block[] } {
  const readings: CheckReading[] = [];
  const unread: Block[] = [];
  let subStep = '';
  let end = 0;
  blocks.forEach((written, index) => {
    if (index < end || written.quoted || isRunLabel(written)) return;
    if (opensRemark(written)) {
      end = findRemarkEnd(blocks, index, written);
      return;
    }
    const title = written.kind === 'code' ? undefined : readStepTitle(written.text);
    if (title?.separated) subStep = title.title;
    const block = title?.separated ? { ...written, text: findInlineCheck(written.text) ?? subStep } : written;
    const above = blocks[index - 1];
    const isCode = block.kind === 'code';
    if (!isCode && EXPECTED_LABEL.test(block.text)) unread.push(block);
    const intro = isRunLabel(above) || (isCode && introducesCheck(above)) ? above : undefined;
    const isAnnounced = intro !== undefined || readEntry(block).kind === 'run';
    const isChecking = CHECKING_TITLE.test(subStep);
    const isDue = () => isChecking && (index === end || readStepTitle(above?.text ?? '') !== undefined);
    if (!mayRun(block, isAnnounced, blocks[index + 1]) && !isCheckLine(block, isDue)) return;
    const commandEnd = findCommandEnd(blocks, index);
    const resultEnd = findResultEnd(blocks, commandEnd);
    end = commandEnd;
    for (const reading of readStatedChecks([block, ...blocks.slice(index + 1, resultEnd)], isCode)) {
      const { check } = reading;
      if (check.command === null) continue;
      const isMeant = isAnnounced || isChecking || check.expected !== '' || isVerdict(blocks[commandEnd]);
      if (resultEnd === commandEnd && (!isMeant || edits(check.command))) continue;
      end = resultEnd;
      const command = dropCommit(check.command);
      if (command === undefined) unread.push(block);
      if (!command) continue;
      const stated = addTitledResult(check.expected || findImpliedResult(blocks, commandEnd), intro?.text ?? '');
      const expected = stated || addTitledResult('', subStep);
      // The command runs at the root, so a pass there must not count for the folder that its label names.
      const place = intro && namesPlace(intro) ? ` (${intro.text} …)` : '';
      readings.push({ ...reading, check: { command, expected: place ? (expected + place).trim() : expected } });
    }
  });
  return { readings, unread };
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

/** A line that opens with a command is a check if it gives it a result, or stands alone where a check is due. */
function isCheckLine({ kind, text, partial }: Block, isDue: () => boolean): boolean {
  if (kind !== 'text' || partial || !text.startsWith('`')) return false;
  const [check] = readCheckLine(text, false);
  if (!check?.command) return false;
  const hasArrow = splitAtArrow(text) !== undefined;
  const hasResult = statesResult(check.expected);
  return (hasArrow && hasResult) || ((hasArrow || hasResult || check.expected === '') && isDue());
}

function introducesCheck(block: Block | undefined): boolean {
  if (block?.kind !== 'text' || !ENDS_IN_COLON.test(block.text)) return false;
  return CHECKING_WORD.test(block.text) && (startsWithRun(block) || CHECKING_TITLE.test(stripEmphasis(block.text)));
}

function isVerdict(block: Block | undefined): boolean {
  return block !== undefined && CHECKING_WORD.test(block.text) && isResultSentence(block);
}

function namesPlace(intro: Block): boolean {
  return isRunLabel(intro) ? intro.text.includes('`') : PLACE.test(intro.text);
}
