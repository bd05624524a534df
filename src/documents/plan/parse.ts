import { type ParseOptions, type ParseResult, toResult } from '../diagnostic.js';
import { readSource } from '../markdown/source.js';
import { findPlan } from './find.js';
import type { PlanPositions } from './positions.js';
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
  const { source, index } = findPlan(whole, options) ?? { source: whole, index: 0 };
  const { plan, diagnostics, positions } = readPlan(source, options, index);
  return { ...toResult(plan, diagnostics), ...(options.positions && { positions: positions() }) };
}
