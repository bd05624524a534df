import type { KnownValues } from './known-values.js';
import { readSecretFiles } from './read-secret-files.js';
import { fromBytes, redact, toBytes } from './secret-spans.js';

export interface CheckMasker {
  /** Give it the whole output: no finder knows half a secret. `labels` say what was masked, and hold no value. */
  mask(text: string): Promise<{ text: string; labels: string[] }>;
}

/**
 * Make one just before a check runs. A review is built later, perhaps in another shell and after `.env` has changed,
 * so output is masked with the values of its own time.
 *
 * The environment and the files of secrets near the root are read now, in case the check changes them. The search of
 * all folders and the scanner cost more, and wait for the first text that is not empty.
 */
export function maskerForCheck({ root }: { root: string }, variables: NodeJS.ProcessEnv = {}): CheckMasker {
  const environment = { ...process.env, ...variables };
  const filesBefore = readSecretFiles(root, { isQuick: true });
  let known: KnownValues | undefined;
  return {
    async mask(text) {
      if (text.trim() === '') return { text, labels: [] };
      const [{ findSecrets }, { knownValuesOf }] = await Promise.all([
        import('./find-secrets.js'),
        import('./known-values.js'),
      ]);
      known ??= knownValuesOf([...filesBefore, ...readSecretFiles(root)], environment);
      const bytes = toBytes(text);
      const findings = await findSecrets(bytes, [], known);
      if (findings.length === 0) return { text, labels: [] };
      return { text: fromBytes(redact(bytes, findings)), labels: [...new Set(findings.map(({ label }) => label))] };
    },
  };
}
