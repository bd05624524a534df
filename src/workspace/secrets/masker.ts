import { messageOf, PlanrelayError } from '../../errors.js';
import type { KnownValues } from './known-values.js';
import { readMemory } from './memory.js';
import type { MaskedPatch, PatchJob } from './patches/mask-patch.js';
import { isIgnoredNow, realPathOf, wasIgnoredIn } from './private-files.js';
import { findPrivateLines, readPrivateLines } from './private-text.js';
import { readSecretFiles } from './read-secret-files.js';
import { isSecretFile } from './secret-files.js';
import { fromBytes, redact, type SecretSpan, spansByLine, toBytes } from './secret-spans.js';

/**
 * The one rule for what may leave for a chat, in a message, a result or a summary. A file that git ignores, or ignored
 * when the run began, is never quoted. In all else, a secret becomes `[MASKED]`, also one that was known only then.
 * Give it whole texts, and cut them afterwards: no finder knows half a secret. Paths are from the repository's root.
 */
export interface Masker {
  /** `path` is the file that the text is for, if any: in a file of secrets, every value is masked. */
  text(text: string, path?: string): Promise<string>;
  /** For a command's output, which may quote an ignored file. The labels say what was masked, and hold no value. */
  output(text: string): Promise<{ text: string; labels: string[] }>;
  /** For file names, or sentences about them. A known value that is an ordinary name, such as the project's, stays. */
  names(text: string): Promise<string>;
  /** The content of the file at `path`, or `null` if that file is never quoted. */
  quote(text: string, path: string): Promise<string | null>;
  /** For many files, from a list that holds nothing that git ignores now: those that are still never quoted. */
  wasIgnored(path: string, text?: string): boolean;
  /** Masks one of the others, of which perhaps only some lines are sent. */
  file(text: string, path?: string): Promise<MaskedFile>;
  /** Copies a patch, keeping its lines and all other bytes. Call it first: it learns what files of secrets held. */
  patch(job: PatchJob): Promise<MaskedPatch>;
  /** What has been masked and how often. Never a value. */
  summary(): string[];
}

export interface MaskedFile {
  /** As many as the file has, without their line feeds. */
  lines: string[];
  /** Adds the secrets in these lines, counted from 1, to the summary. */
  countSent(lines: { from: number; to: number }): void;
}

interface MaskerOptions {
  /** The project's files, which may lie in folders that are not searched for files of secrets. */
  files?: string[];
  /** Make one just before a command runs, with its variables: it may change the files of secrets near the root. */
  commandEnv?: NodeJS.ProcessEnv;
  /** For an archived run: the file with what it knew, from the state directory. */
  memoryFile?: string;
}

/** Costs nothing until it is used: only then are the folders searched, and the scanner loaded. */
export function createMasker(
  { root }: { root: string },
  { files = [], commandEnv, memoryFile }: MaskerOptions = {},
): Masker {
  const environment = { ...process.env, ...commandEnv };
  const filesBefore = commandEnv ? readSecretFiles(root, { isQuick: true }) : [];
  const memory = once(() => readMemory(root, memoryFile));
  const ignoredAtStart = once(() => wasIgnoredIn(memory()));
  const madeAt = Date.now();
  const privateLines = once(() => readPrivateLines(root, memory().ignored, madeAt));
  const known = once(async (): Promise<KnownValues> => {
    const { learnValues } = await import('./learn-values.js');
    return learnValues([...filesBefore, ...readSecretFiles(root, { files })], environment, memory().values);
  });
  const counts = new Map<string, number>();
  const count = (spans: SecretSpan[]) => {
    for (const { label } of spans) counts.set(label, (counts.get(label) ?? 0) + 1);
  };

  /** With no `path`, the text is names. */
  async function scan(text: string, path?: string): Promise<{ text: string; spans: SecretSpan[] }> {
    if (text.trim() === '') return { text, spans: [] };
    const { findSecrets, findSecretsInNames } = await import('./find-secrets.js');
    const [bytes, values] = [toBytes(text), await known()];
    const spans = await (path === undefined
      ? findSecretsInNames(bytes, values)
      : findSecrets(bytes, [toBytes(path)], values));
    return { text: spans.length > 0 ? fromBytes(redact(bytes, spans)) : text, spans };
  }

  async function mask(text: string, path?: string): Promise<string> {
    const masked = await scan(text, path);
    count(masked.spans);
    return masked.text;
  }

  const wasIgnored = (path: string, text?: string) => ignoredAtStart()(path, text && toBytes(text));

  return {
    text: (text, path = '') => mask(text, path),
    async output(whole) {
      if (whole.trim() === '') return { text: whole, labels: [] };
      const bytes = toBytes(whole);
      const quoted = await findPrivateLines(bytes, await privateLines(), { root, wasIgnored: ignoredAtStart() });
      const { text, spans } = await scan(quoted.length > 0 ? fromBytes(redact(bytes, quoted)) : whole, '');
      return { text, labels: [...new Set([...quoted, ...spans].map(({ label }) => label))] };
    },
    names: (text) => mask(text),
    async quote(text, path) {
      const real = realPathOf(root, path);
      if (real === null || wasIgnored(real, text) || (await isIgnoredNow(root, real))) return null;
      return mask(text, [path, real].find(isSecretFile) ?? path);
    },
    wasIgnored,
    async file(whole, path = '') {
      const { text, spans } = await scan(whole, path);
      const lines = text.split('\n');
      if (lines.at(-1) === '') lines.pop();
      const byLine = spans.length > 0 ? [...spansByLine(toBytes(whole), spans)] : [];
      return {
        lines,
        countSent: ({ from, to }) =>
          count(byLine.flatMap(([line, found]) => (line >= from && line <= to ? found : []))),
      };
    },
    async patch(job) {
      const { maskPatch } = await import('./patches/mask-patch.js');
      const result = await maskPatch(job, await known(), ignoredAtStart()).catch((cause: unknown) => {
        const hint = 'check that the disk has room and that the folder can be written, then try again';
        throw new PlanrelayError('IO', `cannot write the masked patch: ${messageOf(cause)}`, { hint, cause });
      });
      count(result.masked);
      return result;
    },
    summary: () => [...counts].map(([label, times]) => `${label} (${times}×)`),
  };
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
