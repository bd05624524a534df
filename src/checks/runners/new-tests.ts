import { type FilePatch, pathOf } from '../../workspace/git/read-patch.js';
import { findDefinitions, type TestDefinition } from './test-definitions.js';

/** A test that a patch adds. */
export type NewTest = { file: string; name: string };

/** The tests that a patch adds. One that was moved, edited or renamed is not new. */
export function findNewTests(patch: FilePatch[]): NewTest[] {
  const files = patch.map((section) => ({
    file: pathOf(section),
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

function definitionsIn({ hunks }: FilePatch, side: '+' | '-'): TestDefinition[] {
  const lines = hunks.flat().map(({ mark, text }) => (mark === side ? text.trimEnd() : ''));
  return findDefinitions(lines.join('\n'));
}
