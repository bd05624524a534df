import type { Block } from '../markdown/block.js';
import { readTitle } from '../markdown/label.js';
import { type Fault, warning } from '../parts/reading.js';
import type { Verdict } from './schema.js';
import { cue } from './vocabulary.js';

const SECTIONS = 'Goal, Context, Do not, Final acceptance and Stop conditions';
const HINT = `Finish the reply with "# Implementation Plan", which only fixes the findings. It needs Steps (each with Files, Change and Verify), ${SECTIONS}.`;

/** An architect who wrote steps and is told that there is no plan would send the same steps again. */
export function describeMissingPlan(verdict: Verdict, blocks: Block[], stated: Block): Fault {
  const hasSteps = blocks.slice(blocks.indexOf(stated) + 1, -1).some(headsSteps);
  const lack = hasSteps ? `its fix plan is steps alone, and lacks the sections ${SECTIONS}` : 'no fix plan follows';
  return warning('missing-fix-plan', `The verdict is ${verdict}, but ${lack}.`, HINT);
}

function headsSteps(block: Block): boolean {
  const title = readTitle(block);
  const isMarked = title !== undefined && (title.style !== 'bare' || title.text !== block.text);
  return isMarked && cue('steps').has(title.text);
}
