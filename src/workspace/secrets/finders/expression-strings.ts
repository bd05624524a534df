/** A string literal in an expression. */
interface Literal {
  start: number;
  value: string;
  /** It is the expression's value, a part of it or its default. Any other may be a name, as in `read('x')`. */
  isValue: boolean;
}

/** A string in one or three quotes, a word, an operator for a default, or any other character but a space. */
const TOKEN =
  /[ \t\r]*(?:(?<quote>"""|'''|["'`])(?<value>(?:\\.|(?!\k<quote>)[^\n\\])*)\k<quote>|\w+|\\["']|\|\||\?[?:]|[\s\S])/y;
/** A string of several lines: in three quotes, in backticks, or a here-document. */
const LONG_STRING =
  /[ \t]*(?:(?<quote>"""|'''|`)|<{2,3}[-~]?["']?(?<tag>[A-Z]+)["']?)\\?\r?\n(?<body>[\s\S]{1,4000}?)\k<quote>\k<tag>/dy;
const LINE = /\S(?:.*\S)?/g;
const OPENS = new Set('([');
const CLOSES = new Set(')]');
/** A block or an object has names of its own. A lone quote ends the string in which the expression stood. */
const ENDS = new Set([...'{};"\'`', '\\"', "\\'"]);
/** After these, an expression goes on in the next line. */
const CONTINUES = new Set(['+', '\\', '||', '??']);
const NEXT_LINE_CONTINUES = /\s*(?:\+ |\|\| |\?\? )/y;
/** What a called or indexed expression ends in. */
const CALLEE_END = /[\w)\]]$/;
/** What may stand before a value, or between its parts: a bracket, a line break, a joiner, or a prefix such as `b`. */
const BEFORE_VALUE = /^(?:[(\n+\\@#]|[brfuL]{1,2})$/;
const FALLS_BACK = new Set(['||', '??', '?:', 'or']);
const MAX_LENGTH = 4000;

/**
 * The string literals of the expression that starts at `from`, and where it ends. So a literal is found whatever
 * its form: `b"…"`, in brackets on the next line, in parts, as a default after `||`, or wrapped in a call.
 */
export function stringsOfExpression(text: string, from: number): { strings: Literal[]; end: number } {
  const strings: Literal[] = [];
  /** For each open bracket, whether it is a call's or an index's. */
  const open: boolean[] = [];
  // A formatter may break the line after ` =`.
  let previous = text.slice(Math.max(from - 2, 0), from) === ' =' ? '+' : '';
  let leads = true;
  let end = from;
  while (end < from + MAX_LENGTH) {
    const lines = linesOfLongString(text, end);
    if (lines) return { strings: [...strings, ...lines], end };
    TOKEN.lastIndex = end;
    const match = TOKEN.exec(text);
    if (!match) break;
    const token = match[0].trimStart() || '\n';
    const { quote, value = '' } = match.groups ?? {};
    const next = end + match[0].length;
    if (ENDS.has(token) || (open.length === 0 && endsOutsideBrackets(token, previous, text, next))) break;
    const isValue: boolean = !open.includes(true) && (leads || FALLS_BACK.has(previous));
    if (quote) strings.push({ start: next - quote.length - value.length, value, isValue });
    if (OPENS.has(token)) open.push(CALLEE_END.test(previous));
    if (CLOSES.has(token)) open.pop();
    leads = quote ? isValue : leads && BEFORE_VALUE.test(token);
    [previous, end] = [token, next];
  }
  return { strings, end };
}

function linesOfLongString(text: string, from: number): Literal[] | undefined {
  LONG_STRING.lastIndex = from;
  const [start, end] = LONG_STRING.exec(text)?.indices?.groups?.body ?? [];
  if (start === undefined) return undefined;
  const lines = [...text.slice(start, end).matchAll(LINE)];
  return lines.map((line) => ({ start: start + line.index, value: line[0], isValue: lines.length === 1 }));
}

function endsOutsideBrackets(token: string, previous: string, text: string, next: number): boolean {
  NEXT_LINE_CONTINUES.lastIndex = next;
  if (token === '\n') return !CONTINUES.has(previous) && !NEXT_LINE_CONTINUES.test(text);
  return token === ',' || CLOSES.has(token);
}
