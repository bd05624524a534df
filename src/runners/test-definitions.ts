/** A test as source code defines it. */
export type TestDefinition = {
  name: string;
  /** Where it starts in the source. */
  offset: number;
  /** Its definition says to skip it. */
  skipped: boolean;
};

/** Each row finds the names of tests in source code. */
const DEFINITIONS = [
  /^[ \t]*x?(?:it|test)(?:\.(?:skip|todo|fixme|only|concurrent|fails|failing)|\.(?:skipIf|runIf)\([^\n]{0,200}?\))?\(\s{0,80}(?<quote>['"`])(?<name>(?:\\.|[^\\\n]){1,200}?)\k<quote>/gm,
  /^[ \t]*(?:async )?def (?<name>test\w*)\(/gm,
  /^func (?<name>Test(?!Main\()\w+)\(/gm,
  /^[ \t]*(?:#\[(?:\w+::)?test\]|\[(?:Fact|Test)(?:\(.*\))?\]|@Test)\n(?:[ \t]*[#@[].*\n){0,4}[ \t]*(?:\w+ ){1,4}(?<name>\w+)\(/gm,
];
/** For `git grep -E`: a file that defines a test has such a line. */
export const DEFINITION_CUE = '^[[:space:]]*(x?(it|test)[.(]|(async )?def test|func Test|#\\[.*test]|[[@](Fact|Test))';
const SKIPS = /^[ \t]*(?:x|\w+\.(?:skip|todo|fixme)\()|#\[ignore|\(Skip ?=|@Disabled/;
const ESCAPE = /\\(.)/g;

export function findDefinitions(source: string): TestDefinition[] {
  return DEFINITIONS.flatMap((pattern) =>
    Array.from(source.matchAll(pattern), ({ 0: text, index, groups }) => ({
      name: (groups?.name ?? '').replace(ESCAPE, '$1'),
      offset: index,
      skipped: SKIPS.test(text),
    })),
  );
}
