import { findInProse } from '../prose.js';
import type { Hit, PlanPath, Subject } from '../rule.js';

/** Braces and brackets alone are no sign of a gap: they are also types, JSX, routes and templates. */
const GAPS = [
  String.raw`\bTB[DC]\b`,
  String.raw`\b[Tt]o be (?:determined|decided|filled in)\b`,
  String.raw`^(?:TODO|FIXME|tbd)\b(?=[:：]|\.?$)|[[({](?:TODO|FIXME)[\])}]`,
  String.raw`(?<!\?)\?{3,}`,
  String.raw`\[(?:[Ii]nsert [^[\]]{1,60}|[Ff]ill in\b[^[\]]{0,60})\](?!\()`,
  String.raw`<your [\w -]{1,40}>|(?<=: )TODO(?=\.?$)`,
  '[{｛【](?:未填|待填|未記入|미입력)[^{}｛｝【】]{0,20}[}｝】]',
  '待[补補]充|(?:待定|未定)(?![义義位])',
  '(?<![가-힣])(?:미정(?![가-힣])|추후 (?:결정|작성))',
];
const GAP = new RegExp(GAPS.join('|'), 'gm');
const ONLY_A_GAP = new RegExp(`^(?:${GAPS.join('|')})$`);

export function findGaps({ plan, checks, native }: Subject): Hit[] {
  return [
    ...inProse(plan.goal, ['goal']),
    ...inProse(plan.context, ['context']),
    ...plan.doNot.flatMap((item, index) => inProse(item, ['doNot', index])),
    ...plan.stopConditions.flatMap((item, index) => inProse(item, ['stopConditions', index])),
    ...(native ? (plan.otherSections ?? []) : []).flatMap(({ body }, index) => inProse(body, ['otherSections', index])),
    ...plan.steps.flatMap(({ title, files, change }, index) => [
      ...inProse(title, ['steps', index, 'title']),
      ...inCode(files ?? [], ['steps', index, 'files']),
      ...inProse(change, ['steps', index, 'change']),
    ]),
    ...checks.flatMap(({ calls, expected, at }) => [
      // An argument may be what the command looks for, as in `grep TBD notes.md`.
      ...inCode(
        calls.map(({ program }) => program),
        [...at, 'command'],
      ),
      ...inProse(expected, [...at, 'expected']),
    ]),
  ];
}

function inProse(markdown: string, at: PlanPath): Hit[] {
  return findInProse(markdown, GAP).map(({ phrase, needle }) => toHit(phrase, at, needle));
}

function inCode(words: string[], at: PlanPath): Hit[] {
  return words.filter((word) => ONLY_A_GAP.test(word)).map((word) => toHit(word, at, word));
}

function toHit(gap: string, at: PlanPath, needle: string): Hit {
  const hint = 'Put the real value here. If it is not known yet, ask before planning.';
  return {
    at,
    needle,
    length: gap.length,
    message: `"${gap}" is a gap that the executor would have to guess at.`,
    hint,
  };
}
