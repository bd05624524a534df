/** A test that a patch adds. */
export type NewTest = { file: string; name: string };

/** Each row finds the names of tests in source code. A test that is skipped or commented out matches none. */
const DEFINITIONS = [
  /^[ \t]*(?:it|test)\([ \t]*(?<quote>['"`])(?<name>[^\n]{1,200}?)\k<quote>/gm,
  /^[ \t]*(?:async )?def (?<name>test\w*)\(/gm,
  /^func (?<name>Test\w+)\(/gm,
  /^[ \t]*(?:#\[(?:\w+::)?test\]|\[(?:Fact|Test)\]|@Test)\n[ \t]*(?:\w+ ){1,4}(?<name>\w+)\(/gm,
];
const BEFORE_FILE = /^(?=diff --git )/m;
const NEW_PATH = /^\+\+\+ b\/([^\t\n]+)/m;

/** The tests that a patch from git adds. One that was moved, edited or renamed is not new. */
export function findNewTests(patch: string): NewTest[] {
  const files = patch.split(BEFORE_FILE).map((section) => ({
    file: NEW_PATH.exec(section)?.[1] ?? '',
    added: namesIn(section, '+'),
    removed: namesIn(section, '-'),
  }));
  const allRemoved = new Set(files.flatMap(({ removed }) => removed));
  return files.flatMap(({ file, added, removed }) => {
    const renamed = removed.filter((name) => !added.includes(name)).length;
    const fresh = added.filter((name) => !allRemoved.has(name));
    return fresh.slice(renamed).map((name) => ({ file, name }));
  });
}

function namesIn(section: string, mark: '+' | '-'): string[] {
  const lines = section.split(/\r?\n/).map((line) => (line.startsWith(mark) ? line.slice(1) : ''));
  const code = lines.join('\n');
  return DEFINITIONS.flatMap((pattern) => Array.from(code.matchAll(pattern), ({ groups }) => groups?.name ?? ''));
}
