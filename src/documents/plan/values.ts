import { trimBlocks } from '../markdown/slice.js';
import type { Draft } from './draft.js';
import { problems } from './problems.js';
import type { Path, Report } from './report.js';
import type { Check, Plan } from './schema.js';

/** A whole value in angle or double curly brackets, or only an ellipsis. `Array<T>` and tags with attributes are content. */
const PLACEHOLDER = /^(?:<[^<>=\n]*[^<>=\n/]>|＜[^＜＞\n]+＞|\{\{[^{}\n]+\}\}|\{(?:未填|待填)[^{}\n]*\}|\.{3}|…)$/;
const NAMED_GAP = /^\{|^<[^!/].* /;
const LABEL = /^[^:<{`]{1,40}:\** /;
const CODE_SPAN = /^`(.*)`$/;
export const ABSOLUTE = /^(?:[/\\]|~[/\\]|~$|[a-z]:[/\\]|\$\{?HOME\b)/i;
const PATH_SEPARATOR = /[/\\]/;

/** Reports each value that is still a template's placeholder. */
export function reportPlaceholders(plan: Plan, report: Report): void {
  const visit = (text: string | null, path: Path) => {
    if (text && PLACEHOLDER.test(text)) report.add(problems.placeholder(text), report.locate(path, text));
  };
  const visitChecks = (checks: Check[], path: Path) => {
    for (const [at, { command, expected }] of checks.entries())
      for (const text of [command, expected]) visit(text, [...path, at]);
  };
  for (const name of ['goal', 'context'] as const) visit(plan[name], [name]);
  for (const name of ['doNot', 'stopConditions'] as const) {
    for (const [at, item] of plan[name].entries()) visit(item, [name, at]);
  }
  for (const [index, { title, files, change, verify }] of plan.steps.entries()) {
    visit(title, ['steps', index]);
    for (const file of files ?? []) visit(file, ['steps', index, 'files']);
    visit(change, ['steps', index, 'change']);
    visitChecks(verify, ['steps', index, 'verify']);
  }
  visitChecks(plan.finalAcceptance, ['finalAcceptance']);
}

/** The same for the sections that a team adds, and the lines in them. */
export function reportSectionPlaceholders(sections: Draft['others'], report: Report): void {
  for (const { body } of sections) {
    const lines = trimBlocks(body);
    for (const line of lines) {
      const value = line.text.replace(LABEL, '').replace(CODE_SPAN, '$1');
      // Among other lines, a tag such as `<details>` or an ellipsis is content.
      const isGap = line.kind === 'text' && PLACEHOLDER.test(value) && (lines.length === 1 || NAMED_GAP.test(value));
      if (isGap) report.add(problems.placeholder(value), line);
    }
  }
}

/** Reports the paths that leave the repository. */
export function reportOutsidePaths({ steps }: Plan, report: Report): void {
  for (const [index, { files }] of steps.entries()) {
    const outside = files?.find((path) => climbsOut(path) || ABSOLUTE.test(path));
    if (outside !== undefined)
      report.add(problems.outsidePath(outside, 'error'), report.locate(['steps', index, 'files'], outside));
  }
}

export function climbsOut(path: string): boolean {
  let depth = 0;
  return path.split(PATH_SEPARATOR).some((name) => {
    if (name !== '.' && name !== '') depth += name === '..' ? -1 : 1;
    return depth < 0;
  });
}
