import { type ParseOptions, type ParseResult, toResult } from '../diagnostic.js';
import { readSource } from '../markdown/source.js';
import { place } from '../parts/reading.js';
import { findPlan, quotesPlan } from './find.js';
import type { PlanPositions } from './positions.js';
import { problems } from './problems.js';
import { readPlan } from './read.js';
import type { Plan } from './schema.js';

export interface PlanParseOptions extends ParseOptions {
  /** Also say where each step, field and check stands in the text. */
  positions?: boolean | undefined;
}

/** Reads an Implementation Plan, as pasted from a chat or as another tool wrote it. Never throws on bad text. */
export function parsePlan(
  text: string,
  options: PlanParseOptions = {},
): ParseResult<Plan> & { positions?: PlanPositions } {
  const whole = readSource(text);
  const found = findPlan(whole, options);
  if (!found || quotesPlan(whole, found)) {
    const diagnostics = [whole.refusal ?? place(problems.noSteps(), whole.blocks[0]), ...whole.problems];
    return toResult<Plan>(undefined, diagnostics);
  }
  const { source, index } = found;
  const { plan, diagnostics, positions } = readPlan(source, options, index);
  return { ...toResult(plan, diagnostics), ...(options.positions && { positions: positions() }) };
}
