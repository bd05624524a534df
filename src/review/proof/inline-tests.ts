/** By convention a Rust file ends with its tests. Only their last brace is at the start of a line. */
const TEST_MODULE = /^#\[cfg\(test\)\]\s*(?:#\[.*\]\s*)*(?:pub(?:\(\w+\))? )?mod \w+ \{/m;
const BLOCK_END = /^\}/m;

/** The code of one form of a Rust file with the tests of another. `undefined` when the two cannot be told apart. */
export function withTestsOf(forCode: string, forTests: string): string | undefined {
  const [code, tests] = [splitTests(forCode)?.code, splitTests(forTests)?.tests];
  return code !== undefined && tests ? code + tests : undefined;
}

/** A Rust file up to its tests. */
export function withoutTests(source: string): string {
  return source.split(TEST_MODULE, 1)[0] ?? source;
}

function splitTests(source: string): { code: string; tests: string } | undefined {
  const start = source.search(TEST_MODULE);
  if (start < 0) return { code: `${source}\n`, tests: '' };
  const tests = source.slice(start);
  const endsTheFile = tests.search(BLOCK_END) === tests.trimEnd().length - 1;
  return endsTheFile ? { code: source.slice(0, start), tests } : undefined;
}
