import type { ErrorSort } from '../../expectations/claim.js';

/** How compilers, runtimes and test runners word their errors. These are a program's words, and not a plan's. */
const SAYS_MISSING =
  /\b(?:cannot|could not|can't|failed to|unable to) (?:find|import|resolve|load)\b|\bnot (?:be )?(?:found|defined|implemented|a function|a constructor)\b|\bdoes not (?:exist|contain|implement|provide)\b|\b(?:no (?:module|attribute|field|method|function|variant|exported member|such (?:file|table|column|command))|undefined(?::| method| local| reference)|uninitialized constant|undeclared|unresolved|unknown (?:option|command|field)|unrecognized|unexpected keyword)/i;

const SORTS: Record<ErrorSort, RegExp> = {
  compile:
    /\berror(?:\[E\d+\]| (?:TS|CS|FS)\d+)|\bcould not compile\b|\[build failed\]|\bcompilation (?:error|fail)|^\S+\.(?:c|cc|cpp|h|java|swift):\d+(?::\d+)?: error:/i,
  import:
    /\b(?:ImportError|ModuleNotFoundError|LoadError|ERR_MODULE_NOT_FOUND)\b|\bCannot find (?:module|package)\b|\bFailed to (?:resolve import|load url)\b|\bunresolved imports?\b|\bdoes not provide an export\b/,
  assertion: /\bAssertion(?:Failed)?Error\b|^E +assert\b|\bassertion\b.* failed|^(?:Error: )?expect\(/,
};

export function saysMissing(line: string): boolean {
  return SAYS_MISSING.test(line);
}

export function isErrorOfSort(line: string, sort: ErrorSort): boolean {
  return SORTS[sort].test(line);
}
