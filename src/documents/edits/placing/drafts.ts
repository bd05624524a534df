import type { ReadFile } from '../edit.js';
import { pathKey } from '../paths.js';
import { splitFile, type TextFile } from './text-file.js';

/** A file as the edits so far leave it. */
export interface Draft {
  /** As the repository spells it. */
  path: string;
  file: TextFile | null;
  /** What `read` gave. */
  real: { text: string; file: TextFile } | null;
  /** Why it cannot be edited. */
  unreadable?: string;
}

const NOT_TEXT = 'The file holds NUL bytes, so it is binary or UTF-16. Only UTF-8 text can be edited.';

export type OpenDraft = (path: string) => Draft;

/** Reads each file once, and gives the same draft for every spelling of its path. */
export function keepDrafts(read: ReadFile): OpenDraft {
  const drafts = new Map<string, Draft>();
  return (path) => {
    const draft = drafts.get(pathKey(path)) ?? readDraft(path, read);
    drafts.set(pathKey(path), draft);
    return draft;
  };
}

function readDraft(written: string, read: ReadFile): Draft {
  const absent = { path: written, file: null, real: null };
  try {
    for (const path of new Set([written, written.normalize('NFC'), written.normalize('NFD')])) {
      const text = read(path);
      if (typeof text !== 'string') continue;
      if (text.includes('\0')) return { ...absent, unreadable: NOT_TEXT };
      const file = splitFile(text);
      return { path, file, real: { text, file } };
    }
    return absent;
  } catch (error) {
    return { ...absent, unreadable: error instanceof Error ? error.message : String(error) };
  }
}
