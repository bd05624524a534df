import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { SecretSpan } from './secret-spans.js';

/** Enough to recognise a value in a text, and not to read it. */
export const fingerprintSchema = z.object({ start: z.int(), length: z.int(), digest: z.string(), label: z.string() });
type Fingerprint = z.infer<typeof fingerprintSchema>;

/** No value is shorter. */
const START_LENGTH = 4;
/** A shorter value is masked only as a whole word, because it also turns up inside others. */
export const MIN_INNER_LENGTH = 8;
const WORD_CHARACTER = /[A-Za-z0-9]/;

/** Secret values that are masked wherever they appear. Only fingerprints are held, so they can be stored. */
export class KnownValues {
  readonly #byDigest = new Map<string, Fingerprint>();
  readonly #lengthsByStart = new Map<number, Set<number>>();

  constructor(stored: Fingerprint[] = []) {
    for (const fingerprint of stored) this.#keep(fingerprint);
  }

  get fingerprints(): Fingerprint[] {
    return [...this.#byDigest.values()];
  }

  /** `label` says where the value is from. */
  add(value: string, label: string): void {
    this.#keep({ start: startAt(value, 0), length: value.length, digest: digestOf(value), label });
  }

  findIn(text: string): SecretSpan[] {
    const spans: SecretSpan[] = [];
    if (this.#byDigest.size === 0) return spans;
    for (let start = 0; start + START_LENGTH <= text.length; start += 1) {
      const lengths = this.#lengthsByStart.get(startAt(text, start));
      if (!lengths) continue;
      for (const length of lengths) {
        const end = start + length;
        const known = end <= text.length && this.#byDigest.get(digestOf(text.slice(start, end)));
        const isInsideWord = WORD_CHARACTER.test(text.charAt(start - 1) + text.charAt(end));
        if (known && (length >= MIN_INNER_LENGTH || !isInsideWord)) spans.push({ start, end, label: known.label });
      }
    }
    return spans;
  }

  #keep(fingerprint: Fingerprint): void {
    const { start, length, digest } = fingerprint;
    if (!this.#byDigest.has(digest)) this.#byDigest.set(digest, fingerprint);
    this.#lengthsByStart.set(start, (this.#lengthsByStart.get(start) ?? new Set<number>()).add(length));
  }
}

export function digestOf(bytes: string): string {
  return createHash('sha256').update(bytes, 'latin1').digest('base64url');
}

/** A 16-bit hash of the bytes with which a value would start here. It spares a digest at nearly every place. */
function startAt(text: string, position: number): number {
  let hash = 0;
  for (let at = position; at < position + START_LENGTH; at += 1) hash = hash * 37 + text.charCodeAt(at);
  return hash & 0xffff;
}
