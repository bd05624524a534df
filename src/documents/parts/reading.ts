import { type Diagnostic, type ParseResult, toResult } from '../diagnostic.js';
import { type Block, positionOf } from '../markdown/block.js';
import { type Range, rangeOnLine } from '../markdown/range.js';
import { readSource, type Source } from '../markdown/source.js';

/** What could be read, and all that is wrong with it. */
export interface Reading<Value> {
  value: Value | undefined;
  diagnostics: Diagnostic[];
}

/** A diagnostic that has no place yet. */
export type Fault = Omit<Diagnostic, keyof Range>;

/** Reads `text` as one kind of document, unless it is past a limit. */
export function parseWith<Value>(text: string, read: (source: Source) => Reading<Value>): ParseResult<Value> {
  const source = readSource(text);
  if (source.refusal) return { ok: false, diagnostics: [source.refusal] };
  const { value, diagnostics } = read(source);
  return toResult(value, diagnostics);
}

/** Places a fault at `block.text[index]`, or at the start of the text. */
export function place(fault: Fault, block: Block | undefined, index = 0): Diagnostic {
  return { ...fault, ...(block ? positionOf(block, index) : rangeOnLine(1)) };
}

export function error(ruleId: string, message: string, hint: string): Fault {
  return { ruleId, severity: 'error', message, hint };
}

export function warning(ruleId: string, message: string, hint: string): Fault {
  return { ruleId, severity: 'warning', message, hint };
}
