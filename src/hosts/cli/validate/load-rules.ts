import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { assertRules, type LintRule } from '../../../documents/lint/team-rules.js';
import { messageOf, PlanrelayError } from '../../../errors.js';

const HINT = 'give --rule a JavaScript module whose default export is a rule, or a list of rules';

/** Runs the modules that `--rule` names, and gives their rules. */
export async function loadRules(files: string[]): Promise<LintRule[]> {
  const rules: LintRule[] = [];
  for (const file of new Set(files.map((each) => path.resolve(each)))) rules.push(...(await loadModule(file)));
  assertRules(rules);
  return rules;
}

async function loadModule(file: string): Promise<LintRule[]> {
  try {
    if (!existsSync(file)) throw new Error('no such file');
    const { default: exported }: { default?: unknown } = await import(pathToFileURL(file).href);
    if (exported === undefined) throw new Error('it has no default export');
    const rules = [exported].flat();
    assertRules(rules);
    return rules;
  } catch (cause) {
    const hint = cause instanceof PlanrelayError ? cause.hint : HINT;
    throw new PlanrelayError('USAGE', `cannot use ${path.relative('.', file)}: ${messageOf(cause)}`, { hint, cause });
  }
}
