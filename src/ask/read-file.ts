import { isUtf8 } from 'node:buffer';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { systemCodeOf } from '../errors.js';
import { addView, digestOf, viewOfLines } from '../run/shown/view.js';
import { repositoryPath } from '../workspace/git/repository-path.js';
import type { MaskedFile } from '../workspace/secrets/masker.js';
import { isSecretFile } from '../workspace/secrets/secret-files.js';
import type { Project } from './project.js';

/** A file that may be sent. */
export interface ProjectFile {
  /** As it is on disk, so never for the message. */
  unmasked: string;
  /** Masks the whole file, since no finder knows half a secret. Parts are cut from the result. */
  mask(): Promise<MaskedFile>;
}

export const OVER_LIMIT = 'over the token limit';
const MAX_MEGABYTES = 16;

/** Reads one of the project's files, or says why it is not sent. One over `maxBytes` is not even read. */
export function readProjectFile(project: Project, file: string, maxBytes = Infinity): ProjectFile | { reason: string } {
  try {
    const real = realpathSync.native(path.join(project.root, file));
    const target = repositoryPath(project.root, real);
    if (target === null) return { reason: 'a symlink that leaves the repository' };
    if (target !== file && !project.files.includes(target)) return { reason: 'a symlink to no unignored file' };
    const stats = statSync(real);
    if (!stats.isFile()) return { reason: 'not a regular file' };
    if (stats.size > MAX_MEGABYTES * 2 ** 20) return { reason: `larger than ${MAX_MEGABYTES} MB` };
    if (stats.size > maxBytes) return { reason: OVER_LIMIT };
    const bytes = readFileSync(real);
    if (bytes.includes(0) || !isUtf8(bytes)) return { reason: 'binary, or not UTF-8' };
    const unmasked = new TextDecoder().decode(bytes);
    if (project.masker.wasIgnored(target, unmasked)) return { reason: 'ignored by git when the run began' };
    // Either name of a symlink can mark the file as one of secrets.
    const mask = () => project.masker.file(unmasked, [file, target].find(isSecretFile));
    return { unmasked, mask: async () => noteSentLines(project, target, unmasked, await mask()) };
  } catch (error) {
    const code = systemCodeOf(error);
    if (typeof code !== 'string') throw error;
    return { reason: `cannot be read (${code})` };
  }
}

/** Lines that are counted as sent also go into the record of what the chat has seen. */
function noteSentLines({ sent }: Project, file: string, text: string, masked: MaskedFile): MaskedFile {
  let digest: string | undefined;
  return {
    ...masked,
    countSent(range) {
      masked.countSent(range);
      digest ??= digestOf(text);
      sent.set(file, addView(sent.get(file), viewOfLines(digest, masked.lines.length, range)));
    },
  };
}
