import type { Source } from '../../markdown/source.js';
import { applyNames, type PlanLine } from '../lines.js';
import { chinese } from './chinese.js';
import { cursor } from './cursor.js';
import { BORROWED, type Dialect } from './dialect.js';
import { execPlan } from './execplan.js';
import { gsd } from './gsd.js';
import { humanlayer } from './humanlayer.js';
import { improve } from './improve.js';
import { kiro } from './kiro.js';
import { korean } from './korean.js';
import { openSpec } from './openspec.js';
import { planrelay, resemblesOwn } from './planrelay.js';
import { ralphex } from './ralphex.js';
import { specKit } from './spec-kit.js';
import { superpowers } from './superpowers.js';

/** The first that recognises a text is its dialect, so those with the surest marks come first. */
const DIALECTS = [
  planrelay,
  gsd,
  cursor,
  ralphex,
  specKit,
  execPlan,
  humanlayer,
  kiro,
  openSpec,
  chinese,
  korean,
  improve,
  superpowers,
];
const FREE_FORM: Dialect = { ...BORROWED, recognises: () => true };

/** The dialect of a plan, and its lines with the meanings that they have in that dialect. */
export function translate(written: PlanLine[], source: Source): { dialect: Dialect; lines: PlanLine[] } {
  const dialect =
    DIALECTS.find(({ recognises }) => recognises(written, source)) ?? (resemblesOwn(written) ? planrelay : FREE_FORM);
  const lines = applyNames(written, dialect);
  return { dialect, lines: dialect.mark?.(lines, source) ?? lines };
}
