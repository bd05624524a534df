import { fromBytes, mergeFindings, redact, toBytes } from './findings.js';
import { findKnownValues, type KnownValues, learnEnvironment } from './known-values.js';

/**
 * Masks the values of this process's secret variables, and names them. Output needs this when it is recorded:
 * the review may be built in another shell, which does not know them.
 */
export function maskEnvironment(text: string): { text: string; labels: string[] } {
  const known: KnownValues = new Map();
  learnEnvironment(known, process.env);
  const bytes = toBytes(text);
  const findings = mergeFindings(findKnownValues(known, bytes));
  return { text: fromBytes(redact(bytes, findings)), labels: findings.map(({ label }) => label) };
}
