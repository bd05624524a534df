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
  /^[ \t]*(?:x|Deno\.)?(?:it|test)(?:\.(?:skip|todo|fixme|ignore|serial|only|concurrent|fails|failing)|\.(?:skipIf|runIf)\([^\n]{0,200}?\))?\(\s{0,80}(?<quote>['"`])(?<name>(?:\\.|[^\\\n]){1,200}?)\k<quote>/gm,
  /^[ \t]*(?:async )?def (?<name>test\w*)(?:\(|$)/gm,
  // RSpec, Rails, ExUnit and Bats
  /^[ \t]*(?:x?it|@?test) (?<quote>['"])(?<name>(?:\\.|[^\\\n]){1,200}?)\k<quote>(?:,.{0,200})? (?:do|\{)/gm,
  // PHPUnit and XCTest
  /^[ \t]+(?:public function|func) (?<name>test[A-Z_]\w*)\(\)(?::| ?\{| throws| async|$)/gm,
  /^TEST(?:_[FP])?\(\w+, ?(?<name>\w+)\)/gm,
  /^func (?<name>Test(?!Main\()\w+)\(/gm,
  /^[ \t]*(?:#\[(?:\w+::)?test\]|\[(?:Fact|Test)(?:\(.*\))?\]|@Test)\n(?:[ \t]*[#@[].*\n){0,4}[ \t]*(?:\w+ ){1,4}(?<name>\w+)\(/gm,
];
/** For `git grep -E`: a file that defines a test has such a line. */
export const DEFINITION_CUE =
  '^[[:space:]]*((x|Deno\\.|@)?(it|test)[.( ]|(async )?def test|func Test|(public function|func) test|TEST|#\\[.*test]|[[@](Fact|Test))';
const SKIPS = /^[ \t]*(?:x|[\w.]+\.(?:skip|todo|fixme|ignore)\()|#\[ignore|\(Skip ?=|@Disabled|@Ignore|DISABLED_/;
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
