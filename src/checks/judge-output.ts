import type { ClaimOf } from './claim.js';
import { type Evidence, linesOf, textOf } from './evidence.js';
import { doubt, type Finding, fail, quote, TOO_LONG } from './finding.js';
import { hasRole } from './programs.js';

/** Runs a plan's regular expression in bounded time; `undefined` when that was not enough. */
export type PatternTester = (pattern: RegExp, text: string) => boolean | undefined;

const SAYS_MISSING =
  /\b(?:cannot|could not|can't|failed to|unable to) (?:find|import|resolve|load)\b|\bnot (?:be )?(?:found|defined|implemented|a function|a constructor)\b|\bdoes not (?:exist|contain|implement|provide)\b|\b(?:no (?:module|attribute|field|method|exported member|such file)|undefined:|unresolved|unknown (?:option|command)|unrecognized)/i;
const DIAGNOSTIC = {
  error: /\berror(?:\[\w+\]| [A-Z]+\d+)?:|^error\b|\d:\d+ +error\b|(?<![\d.])[1-9]\d* errors?\b|\[error\]|\bERR!/i,
  warning:
    /warning(?:\[\w+\]| [A-Z]+\d+)?:|^(?:npm )?warn(?:ing)?\b|\d:\d+ +warning\b|(?<![\d.])[1-9]\d* warnings?\b|\[warn(?:ing)?\]/i,
};
const MENTIONS_WARNING = /(?<![\w-])warn(?:ings?)?\b|⚠/i;
/** A count of none, the name of a test that passed, or the command line that npm echoes. */
const NO_DIAGNOSTIC = /^(?:[✓✔>$]|ok \d|# Subtest:|(?:errors?|warnings?): 0$)/i;
const NONE_COUNTED = /\b(?:0|no|zero|without) (?:\w+ (?:or |and )?)?warnings?\b/gi;
const CLEAN_TREE = /^nothing to commit, working (?:tree|directory) clean$/m;

export function judgeMissing({ names }: ClaimOf<'missing'>, evidence: Evidence): Finding[] {
  const complaints = linesOf(textOf(evidence, 'either')).filter((line) => SAYS_MISSING.test(line));
  const confirmed = complaints.some((line) => names.some((name) => line.toLowerCase().includes(name.toLowerCase())));
  return confirmed ? [] : doubt(`it failed, but no error says that ${quote(names.join(' '))} is missing`);
}

export function judgePattern({ pattern }: ClaimOf<'pattern'>, evidence: Evidence, test: PatternTester): Finding[] {
  const streams = [evidence.stdout, evidence.stderr].map((text) => text.trimEnd()).filter(Boolean);
  const results = (streams.length > 0 ? streams : ['']).map((text) => test(pattern, text));
  if (results.includes(true)) return [];
  if (results.includes(undefined)) return doubt('the pattern takes too long on this output');
  return evidence.truncated ? doubt(TOO_LONG) : fail(`the output does not match ${quote(`/${pattern.source}/`)}`);
}

export function judgeNoOutput({ stream }: ClaimOf<'no-output'>, evidence: Evidence): Finding[] {
  const output = textOf(evidence, stream).trim();
  return output === '' ? [] : fail(`printed ${quote(output)}`);
}

export function judgeNoDiagnostics(level: 'error' | 'warning', evidence: Evidence): Finding[] {
  const lines = linesOf(textOf(evidence, 'either')).filter((line) => !NO_DIAGNOSTIC.test(line));
  const diagnostic = lines.find((line) => DIAGNOSTIC[level].test(line));
  // A command that succeeds may log errors that it handled. A warning is a warning whatever the exit code.
  if (diagnostic) return (level === 'warning' ? fail : doubt)(`printed ${quote(diagnostic)}`);
  const mention = level === 'warning' && lines.find((line) => MENTIONS_WARNING.test(line.replace(NONE_COUNTED, '')));
  if (mention) return doubt(`printed ${quote(mention)}, which may be a warning`);
  return evidence.truncated ? doubt(TOO_LONG) : [];
}

export function judgeNoChanges({ commands, stdout }: Evidence): Finding[] {
  if (!hasRole(commands.at(-1)?.pipeline[0], 'comparison', 'listing'))
    return doubt('the command does not show whether anything changed');
  const changes = linesOf(stdout).filter((line) => !line.startsWith('## '));
  return changes.length === 0 || CLEAN_TREE.test(stdout) ? [] : fail(`there are changes: ${quote(changes.join('\n'))}`);
}
