/** A quote mark, or a list marker with the white space after it. `•` needs none. */
const CONTAINER_MARK = /> *|(?:[-*+]|\d{1,9}[.)])(?:[ \t]+|$)|•/y;
const LEADING_SPACE = /^[ \t]*/;

/** What stands before a line's content. */
export interface Prefix {
  /** Characters of leading white space. */
  indent: number;
  /** Quote marks and list markers, each with the white space after it. */
  marks: string[];
  /** Where the content starts. */
  end: number;
}

export function readPrefix(text: string): Prefix {
  const indent = LEADING_SPACE.exec(text)?.[0].length ?? 0;
  const marks: string[] = [];
  let end = indent;
  CONTAINER_MARK.lastIndex = indent;
  for (let match = CONTAINER_MARK.exec(text); match; match = CONTAINER_MARK.exec(text)) {
    marks.push(match[0]);
    end = CONTAINER_MARK.lastIndex;
  }
  return { indent, marks, end };
}
