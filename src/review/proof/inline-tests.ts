/** By convention a Rust file ends with its tests. Only their last brace is at the start of a line. */
const TEST_MODULE = /^#\[cfg\(test\)\]\s*(?:#\[.*\]\s*)*(?:pub(?:\(\w+\))? )?mod \w+ \{/m;
const BLOCK_END = /^\}/m;

/** The old code of a Rust file with its new tests. `undefined` when the two cannot be told apart. */
export function withNewTests(before: string, now: string): string | undefined {
  const [old, current] = [splitTests(before), splitTests(now)];
  return old && current?.tests ? old.code + current.tests : undefined;
}

function splitTests(source: string): { code: string; tests: string } | undefined {
  const start = source.search(TEST_MODULE);
  if (start < 0) return { code: `${source}\n`, tests: '' };
  const tests = source.slice(start);
  const endsTheFile = tests.search(BLOCK_END) === tests.trimEnd().length - 1;
  return endsTheFile ? { code: source.slice(0, start), tests } : undefined;
}
