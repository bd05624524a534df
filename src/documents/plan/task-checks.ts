import type { Block } from '../../markdown/block.js';
import { stripEmphasis } from '../../markdown/label.js';
import { type CheckReading, readChecks } from './checks.js';
import { commits, edits } from './command.js';
import { readEntry } from './entries.js';
import { isScript } from './script.js';
import { readStepTitle } from './step-title.js';

const RUN_SENTENCE = /^(?:Then run|Run|Re-?run|執行|执行|运行)(?![a-z])/;
const CHECKING_TITLE =
  /^(?:(?:re-?)?run\b|verify|confirm|check\b|validate|type-?check|final verif|build and (?:test|verify))|\b(?:and|to) verify\b/i;
const ENDS_IN_COLON = /[:：]\**$/;

/**
 * The checks of a task that has no Verify label but a procedure: each `Run:` line, each script that an `Expected:` line
 * follows, and each script under a sub-step such as "Run the tests". Commits and edits are no checks.
 */
export function readTaskChecks(blocks: Block[]): CheckReading[] {
  const readings: CheckReading[] = [];
  let isChecking = false;
  let end = 0;
  blocks.forEach((block, index) => {
    if (index < end || block.quoted) return;
    const subStep = block.kind === 'code' ? undefined : readStepTitle(block.text);
    if (subStep?.separated) isChecking = CHECKING_TITLE.test(subStep.title);
    const isLabelled = readEntry(block).kind === 'run';
    const isAnnounced = isLabelled || isRunLabel(blocks[index - 1]);
    const isCode = isScript(block, isAnnounced);
    const sentence = subStep?.separated ? subStep.title : stripEmphasis(block.text);
    if (!isCode && (block.kind === 'code' || !(isLabelled || RUN_SENTENCE.test(sentence)))) return;
    const commandEnd = paragraphEnd(blocks, index);
    const resultEnd = findResultEnd(blocks, commandEnd);
    const passage = [subStep ? { ...block, text: sentence } : block, ...blocks.slice(index + 1, resultEnd)];
    const found = readChecks(passage, isCode).filter(({ check: { command, expected } }) => {
      if (command === null || commits(command)) return false;
      return resultEnd > commandEnd || ((isAnnounced || isChecking || expected !== '') && !edits(command));
    });
    for (const reading of found) readings.push(reading);
    end = found.length > 0 ? resultEnd : commandEnd;
  });
  return readings;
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
