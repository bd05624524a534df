import type { Block } from '../../markdown/block.js';
import { PLAIN_INFO } from '../../markdown/fence.js';
import { ENDS_IN_COLON } from '../../markdown/label.js';
import { VERBATIM } from '../../markdown/slice.js';
import type { Entry } from './entries.js';
import type { CheckReading } from './entry-checks.js';
import { announcesOutput, isShellBlock } from './output.js';
import { RUN_WORD } from './result.js';
import { isScript, readScript } from './script.js';

const ASKS_TO_RUN = new RegExp(`(?:${RUN_WORD}[^\`.:：]{0,30}|\\b(?:then|also|and))[:：]\\**$`, 'i');

/**
 * What a code block is that comes after the check `last`: its output, a check of its own, or too unclear to run.
 * `above` and `next` are the entries around the block.
 */
export function readBlockRole(
  block: Block,
  last: CheckReading,
  above: Entry,
  next: Entry | undefined,
): 'output' | 'check' | 'unclear' {
  if (block.marker || block.info === VERBATIM) return 'check';
  const followsCheck = last.blocks.at(-1) === above.blocks.at(-1);
  const intro = above.kind === 'code' ? '' : above.text;
  const isAnnounced = followsCheck && intro !== '' && (announcesOutput(intro) || announcesOutput(last.check.expected));
  if (isAnnounced) return 'output';
  if (isShellBlock(block) || (above.kind === 'run' && intro === '') || ASKS_TO_RUN.test(intro)) return 'check';
  if (followsCheck && last.check.command !== null && ENDS_IN_COLON.test(intro)) return 'output';
  if (!PLAIN_INFO.test(block.info) || next?.kind === 'expected') return 'check';
  if (!isScript(block, false)) return followsCheck && last.check.expected === '' ? 'output' : 'unclear';
  if (last.check.command === null || readScript(block)[0]?.expected) return 'check';
  // An author fences every script alike, and output otherwise.
  const [opening] = last.blocks;
  const isScriptsFence = opening?.kind === 'code' ? opening.info === block.info : !followsCheck && block.info === '';
  return isScriptsFence ? 'check' : 'unclear';
}
