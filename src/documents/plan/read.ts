import { positionOf } from '../../markdown/block.js';
import { rangeOnLine } from '../../markdown/range.js';
import type { Source } from '../../markdown/source.js';
import type { Diagnostic, ParseOptions, Range } from '../diagnostic.js';
import { assemble } from './assemble.js';
import { reportGaps } from './completeness.js';
import { splitCopies } from './copies.js';
import { findings } from './findings.js';
import { createReport, type Path } from './report.js';
import type { Plan } from './schema.js';
import { reportOutsidePaths, reportPlaceholders } from './values.js';

/** A plan with what lint needs to know about its text. */
export interface PlanReading {
  /** As much as could be read, even when there are errors. Absent when there is no step. */
  plan: Plan | undefined;
  diagnostics: Diagnostic[];
  /** False for another tool's format. */
  native: boolean;
  /** The place of a value, or of `needle` inside it, in the text as the user gave it. */
  locate(path: Path, needle?: string): Range;
}

const TOP = rangeOnLine(1);

/** Reads the plan that starts at block `from`, which is where `findPlan` found it. */
export function readPlan(source: Source, options: ParseOptions = {}, from = 0): PlanReading {
  if (source.refusal) return { plan: undefined, diagnostics: [source.refusal], native: true, locate: () => TOP };
  const [blocks = [], ...copies] = splitCopies(source.blocks.slice(from));
  const start = blocks[0] ? { ...positionOf(blocks[0]), column: 1 } : TOP;
  const report = createReport(start);
  const assembly = assemble(blocks, report);
  const { plan, dialect } = assembly;

  const written = JSON.stringify(copies.length > 0 && plan);
  const different = copies.find((copy) => JSON.stringify(assemble(copy, createReport(start)).plan) !== written);
  if (different) report.add(findings.secondPlan(), different[0]);
  reportGaps(assembly, blocks.at(-1), report);
  reportOutsidePaths(plan, dialect, report);
  if (!options.template) reportPlaceholders(plan, dialect, report);

  const problems = source.problems.filter(({ line }) => line >= start.line);
  const isKnownCutOff = problems.some(({ ruleId }) => ruleId === 'cut-off');
  return {
    plan: plan.steps.length > 0 ? plan : undefined,
    diagnostics: [...problems, ...report.diagnostics.filter(({ ruleId }) => !isKnownCutOff || ruleId !== 'cut-off')],
    native: dialect.native,
    locate: report.locate,
  };
}
