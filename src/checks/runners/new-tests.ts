import { findDefinitions, type TestDefinition } from './test-definitions.js';

/** A test that a patch adds. */
export type NewTest = { file: string; name: string };

const BEFORE_FILE = /^(?=diff --git )/m;
const NEW_PATH = /^\+\+\+ b\/([^\t\n]+)/m;

/** The tests that a patch from git adds. One that was moved, edited or renamed is not new. */
export function findNewTests(patch: string): NewTest[] {
  const files = patch.split(BEFORE_FILE).map((section) => ({
    file: NEW_PATH.exec(section)?.[1] ?? '',
    added: definitionsIn(section, '+').map(({ name }) => name),
    // A test that is no longer skipped is as good as new.
    removed: definitionsIn(section, '-').flatMap(({ name, skipped }) => (skipped ? [] : name)),
  }));
  const allRemoved = new Set(files.flatMap(({ removed }) => removed));
  return files.flatMap(({ file, added, removed }) => {
    const renamed = removed.filter((name) => !added.includes(name)).length;
    const fresh = added.filter((name) => !allRemoved.has(name));
    return fresh.slice(renamed).map((name) => ({ file, name }));
  });
}

function definitionsIn(section: string, mark: '+' | '-'): TestDefinition[] {
  const lines = section.split(/\r?\n/).map((line) => (line.startsWith(mark) ? line.slice(1) : ''));
  return findDefinitions(lines.join('\n'));
}
