import { messageOf, PlanrelayError } from '../../errors.js';
import { findSecrets, findSecretsInNames } from './find-secrets.js';
import { type KnownValues, knownValuesOf, learnFile } from './known-values.js';
import { type Finders, maskPatch } from './mask-patch.js';
import { readPatchPieces } from './patch-pieces.js';
import { readSecretFiles } from './read-secret-files.js';
import { isSecretFile } from './secret-files.js';
import { type Finding, fromBytes, redact, toBytes } from './secret-spans.js';

/** Replaces secrets with `[MASKED]` in whatever is bound for a chat. */
export interface Masker {
  /** `path` is the file that the text is the content of, if any: in a file of secrets, every value is masked. */
  text(text: string, path?: string): Promise<string>;
  /** Masks a file of which perhaps only some lines are sent. */
  file(text: string, path?: string): Promise<MaskedFile>;
  /** For file names, or sentences about them. A known value that is an ordinary name, such as the project's, stays. */
  names(text: string): Promise<string>;
  /**
   * Copies a patch, keeping its lines and all other bytes, and says whether it masked anything.
   * Call it before `text`: only the patch knows the values that a file of secrets used to hold.
   */
  patchFile(source: string, target: string): Promise<boolean>;
  /** What has been masked and how often. Never a value. */
  summary(): string[];
}

export interface MaskedFile {
  /** As many as the file has, without their line feeds. */
  lines: string[];
  /** Adds the secrets in these lines, counted from 1, to the summary. */
  countSent(lines: { from: number; to: number }): void;
}

/** Looks for the repository's files of secrets, ignored ones too. `files` adds paths from folders that are not searched. */
export async function createMasker(repository: { root: string }, files: string[] = []): Promise<Masker> {
  const known = knownValuesOf(readSecretFiles(repository.root, { files }), process.env);
  const counts = new Map<string, number>();
  const count = ({ label }: Finding) => counts.set(label, (counts.get(label) ?? 0) + 1);
  const finders: Finders = {
    inContent: (content, paths) => findSecrets(content, paths, known),
    inNames: (names) => findSecretsInNames(names, known),
  };

  async function mask(text: string, find: (bytes: string) => Promise<Finding[]>): Promise<string> {
    const bytes = toBytes(text);
    const findings = await find(bytes);
    findings.forEach(count);
    return findings.length > 0 ? fromBytes(redact(bytes, findings)) : text;
  }

  return {
    text: (text, path = '') => mask(text, (bytes) => finders.inContent(bytes, [toBytes(path)])),
    async file(text, path = '') {
      const bytes = toBytes(text);
      const findings = await finders.inContent(bytes, [toBytes(path)]);
      const lines = (findings.length > 0 ? fromBytes(redact(bytes, findings)) : text).split('\n');
      if (lines.at(-1) === '') lines.pop();
      const located = withLineNumbers(bytes, findings);
      return {
        lines,
        countSent: ({ from, to }) => located.filter(({ line }) => line >= from && line <= to).forEach(count),
      };
    },
    names: (text) => mask(text, finders.inNames),
    async patchFile(source, target) {
      let hasMasked = false;
      try {
        await learnPatch(known, source);
        await maskPatch(source, target, finders, (finding) => {
          hasMasked = true;
          count(finding);
        });
      } catch (cause) {
        const hint = 'check that the disk has room and that the folder can be written, then try again';
        throw new PlanrelayError('IO', `cannot write the masked patch: ${messageOf(cause)}`, { hint, cause });
      }
      return hasMasked;
    },
    summary: () => [...counts].map(([label, times]) => `${label} (${times}×)`),
  };
}

function withLineNumbers(text: string, findings: Finding[]): (Finding & { line: number })[] {
  let line = 1;
  let position = 0;
  return findings.map((finding) => {
    line += text.slice(position, finding.start).split('\n').length - 1;
    position = finding.start;
    return { ...finding, line };
  });
}

/** A value that the patch removes from a file of secrets may also be in a file that comes before it. */
async function learnPatch(known: KnownValues, patch: string): Promise<void> {
  let previous: string | undefined;
  for await (const { content, paths } of readPatchPieces(patch)) {
    const path = paths.find(isSecretFile);
    // One piece holds any real file of secrets. Learning the rest of a huge one would take unbounded memory.
    if (path !== undefined && path !== previous) learnFile(known, content, path);
    previous = path;
  }
}
