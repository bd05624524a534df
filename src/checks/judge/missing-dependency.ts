import { plainText } from '../../text/plain-text.js';

const NOT_FOUND_STATUS = 127;
/** Each names a program, or a module by a name that is no path of the project's. */
const NOT_INSTALLED = [
  // bash, dash, env, make and Node
  /: command not found$|^\S*sh: (?:\d+: )?[\w.-]+: not found$/m,
  /^(?:\S*env|g?make(?:\[\d+\])?): [^\s:/]+: No such file or directory$|\bspawn(?:Sync)? [\w.-]+ ENOENT\b/m,
  // npx, pnpm, Yarn and cargo
  /could not determine executable to run|Command "[\w.-]+" not found|^error: no such (?:sub)?command/m,
  // Node, Jest, Vite, TypeScript and Bun
  /(?:Cannot find (?:module|package)|Failed to (?:resolve import|load url)) ['"]?(?:@\w|(?!src\/)\w)/,
  /\bNo module named\b/,
  // Go, Ruby and Elixir
  /no required module provides package|missing go\.sum entry/,
  /cannot load such file -- \w|Bundler::GemNotFound|^Could not find .* in (?:locally installed gems|any of the sources)/m,
  /the dependency is not available, run "mix deps\.get"/,
  // PHP, .NET, Maven, Gradle and the dynamic linker
  /Failed opening required '.*vendor\/autoload\.php'|error NETSDK1004/,
  /Could not resolve (?:dependencies for|all \w+ for configuration)|error while loading shared libraries/,
];
const ASSERTION_FAILED =
  /AssertionError|AssertionFailed|ERR_ASSERTION|^E +assert |^ *expect\(received\)|^--- FAIL: |Failure\/Error: expect|Failed asserting/m;

/**
 * Whether a command failed only because a program or a dependency is not installed. In Python, Ruby and Go, a module of
 * the project's own that is missing looks the same.
 */
export function lacksProgramOrModule({ exitCode, output }: { exitCode: number | null; output: string }): boolean {
  if (exitCode === 0 || exitCode === null) return false;
  const text = plainText(output);
  if (ASSERTION_FAILED.test(text)) return false;
  return exitCode === NOT_FOUND_STATUS || NOT_INSTALLED.some((pattern) => pattern.test(text));
}
