import { readFileSync } from 'node:fs';
import { parsePlan } from '../../../src/documents/plan/parse.js';

export const fixture = (name) => readFileSync(new URL(`../../../fixtures/plans/${name}.md`, import.meta.url), 'utf8');

export const CLEAN = fixture('clean');

/** The plan in `text`, which must have no error. */
export function planOf(text) {
  const result = parsePlan(text);
  if (!result.ok) throw new Error(JSON.stringify(result.diagnostics));
  return result.value;
}

/** Each diagnostic of that severity as `ruleId line:column`. */
export const problemsOf = (text, severity = 'error', options = {}) =>
  parsePlan(text, options)
    .diagnostics.filter((diagnostic) => diagnostic.severity === severity)
    .map(({ ruleId, line, column }) => `${ruleId} ${line}:${column}`);

/** The text as select-all on the rendered page delivers it. */
export function asRendered(text, { header = (language) => `${language}\nCopy code`, bullet = '' } = {}) {
  let fenceIndent;
  const lines = text.split('\n').flatMap((line) => {
    const [, indent, language] = /^( *)```(\w*)$/.exec(line) ?? [];
    if (indent !== undefined) {
      fenceIndent = language ? indent.length : undefined;
      return (language && header(language)) || [];
    }
    if (fenceIndent !== undefined) return line.slice(fenceIndent);
    const words = line.replace(/^#+ |^\d+\. /, '').replace(/^ *- (\[ \] )?/, bullet);
    return words.replace(/`|\*\*/g, '') || [];
  });
  return lines.join('\n');
}
