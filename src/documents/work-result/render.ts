import { heading, writeMarkdown } from '../markdown/write.js';
import { isNone } from '../parts/read-values.js';
import { fencedField, field, filesField, writeEntries } from '../parts/write-values.js';
import { assertFaithful } from '../read-back.js';
import { parseWorkResult } from './parse.js';
import type { WorkResult } from './schema.js';
import { LABELS } from './vocabulary.js';

/** Writes an agent's account of a work packet. */
export function renderWorkResult(result: WorkResult): string {
  const text = (name: 'summary' | 'validation' | 'risks' | 'decisionRequested') =>
    isNone(result[name]) ? fencedField(LABELS[name], result[name]) : field(LABELS[name], result[name] || 'none');
  const entries = [
    `${LABELS.status}: ${result.status}`,
    ...text('summary'),
    ...filesField(LABELS.filesChanged, result.filesChanged),
    ...text('validation'),
    ...text('risks'),
    ...text('decisionRequested'),
  ];
  const markdown = writeMarkdown([heading(1, 'Work Result'), ...writeEntries(entries)]);
  return assertFaithful('work result', result, markdown, parseWorkResult);
}
