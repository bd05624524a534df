import { readSource } from '../../markdown/source.js';
import { type ParseOptions, type ParseResult, toResult } from '../diagnostic.js';
import { findPlan } from './find.js';
import { readPlan } from './read.js';
import type { Plan } from './schema.js';

/** Reads an Implementation Plan, as pasted from a chat or as another tool wrote it. Never throws on bad text. */
export function parsePlan(text: string, options: ParseOptions = {}): ParseResult<Plan> {
  const whole = readSource(text);
  const { source, index } = findPlan(whole) ?? { source: whole, index: 0 };
  const { plan, diagnostics } = readPlan(source, options, index);
  return toResult(plan, diagnostics);
}
