import type { Line } from '../../markdown/line.js';
import { plainBlock } from '../../markdown/structure/outline.js';
import { marksCheck } from '../checks/instructions.js';
import { findSteps } from '../layout/steps.js';
import { NO_MEANING, type PlanLine, readLine } from '../lines.js';
import { readPlainTitle } from '../step-title.js';
import { BORROWED, type Dialect, hasName, markSteps } from './dialect.js';

const TODO = /^\s+(?:- )?content: */;
const OVERVIEW = /^overview: */;
const KEY = /^\s*(?:- )?\w+:(?: |$)|^---|^\s*- /;
const QUOTED = /^(["'])(.*)\1$/;
const FOLDED = /^[>|][-+]? */;
const isTodoList = hasName('to-dos');

/** Cursor's .plan.md: a design, which is context, and to-dos in the front matter or under a last heading. */
export const cursor: Dialect = {
  ...BORROWED,
  recognises(lines, { frontMatter }) {
    const hasTodos =
      frontMatter.some(({ text }) => text === 'todos:') && frontMatter.some(({ text }) => TODO.test(text));
    return (
      hasTodos ||
      lines.some(
        (line, at) =>
          line.level > 1 && isTodoList(line) && lines[at + 1]?.checkbox && lines[0]?.text.startsWith('<!--'),
      )
    );
  },
  isAlwaysPlan: true,
  mark(lines, { frontMatter }) {
    const todos = readValues(frontMatter, TODO);
    const hasOwnSteps =
      findSteps(lines).size > 0 &&
      (todos.length === 0 || lines.some((line) => marksCheck(line) && line.kind !== 'heading'));
    if (hasOwnSteps) return lines;
    const listAt = lines.findIndex(isTodoList);
    const listed = todos.length > 0 || listAt < 0 ? [] : lines.slice(listAt + 1).filter(({ checkbox }) => checkbox);
    const design = (listed.length > 0 ? lines.slice(0, listAt) : lines).map((line): PlanLine => {
      const isUnknown = line.level === 2 && (line.section === undefined || line.section === 'steps');
      return isUnknown ? { ...line, ...NO_MEANING, section: 'background' } : line;
    });
    const overview = readValues(frontMatter, OVERVIEW).map(
      (line): PlanLine => ({ ...line, section: 'summary', opens: 'section', valueAt: 0, name: 'Overview' }),
    );
    return [...design, ...overview, ...markSteps([...todos, ...listed], ({ text }) => readPlainTitle(text))];
  },
};

/** The YAML values after `key`, each as a line. A value may be quoted, or folded over the lines below. */
function readValues(frontMatter: Line[], key: RegExp): PlanLine[] {
  return frontMatter.flatMap((line, at) => {
    const [lead] = key.exec(line.text) ?? [];
    if (lead === undefined) return [];
    const below = frontMatter.slice(at + 1);
    const folded = below
      .slice(
        0,
        below.findIndex(({ text }) => KEY.test(text)),
      )
      .map(({ text }) => text.trim());
    const written = [line.text.slice(lead.length), ...folded].join(' ').replace(FOLDED, '');
    const value = QUOTED.exec(written)?.[2]?.replaceAll('\\"', '"') ?? written;
    return value === '' ? [] : [readLine(plainBlock({ ...line, text: lead + value }, lead.length))];
  });
}
