import type { Diff, ReviewRequest, Verification } from '../../documents/review-request/schema.js';
import { cutText } from '../../text/cut-text.js';
import { printableLine } from '../../text/printable.js';
import { FILES, STATE_DIRECTORY } from '../../workspace/state-files.js';

export interface Limits {
  /** The characters of any one text. */
  text: number;
  /** The characters of all checks' output together. */
  output: number;
  /** The entries of any one list. */
  entries: number;
  /** Puts each text on one line, which no markup in it can survive. */
  isFlat?: boolean;
}

const STEPS_PER_ENTRY = 3;
const OUTPUT_LEFT_OUT = `(left out to keep the review small; see ${STATE_DIRECTORY}/${FILES.logs})`;
/** What the reviewer needs most comes first. */
const URGENCY: Verification['status'][] = ['FAIL', 'UNJUDGED', 'NOT RUN', 'PASS'];

/** The review within `limits`, and what that leaves out. The logs hold any output that it leaves out. */
export function shorten(whole: ReviewRequest, limits: Limits): { review: ReviewRequest; leftOut: string[] } {
  let hasCut = false;
  const cut = (text: string): string => {
    const kept = cutText(limits.isFlat ? printableLine(text) : text, limits.text);
    hasCut ||= kept !== text;
    return kept;
  };
  const steps = whole.stepResults.slice(0, STEPS_PER_ENTRY * limits.entries);
  const rows = selectRows(whole.verification, steps.length, limits);
  const review: ReviewRequest = {
    ...whole,
    goal: cut(whole.goal),
    ...(whole.firstGoal !== undefined && { firstGoal: cut(whole.firstGoal) }),
    ...(whole.earlierFindings !== undefined && { earlierFindings: cut(whole.earlierFindings) }),
    stepResults: steps.map(({ title, status, note }) => ({ title: cut(title), status, note: cut(note) })),
    diff: shortenCounts(whole.diff, limits, cut),
    verification: whole.verification.flatMap((row) => {
      const output = rows.get(row);
      if (output === undefined) return [];
      const { command, expected, reason, withoutChange } = row;
      const texts = { command: command && cut(command), expected: cut(expected), reason: cut(reason), output };
      return { ...row, ...texts, ...(withoutChange && { withoutChange: cut(withoutChange) }) };
    }),
    deviations: whole.deviations.slice(0, limits.entries).map(({ source, text }) => ({ source, text: cut(text) })),
  };
  const lists = {
    steps: whole.stepResults.slice(steps.length).map(({ status }) => status),
    checks: whole.verification.filter((row) => !rows.has(row)).map(({ status }) => status),
    notes: whole.deviations.slice(limits.entries).map(({ source }) => source),
    files: countsOf(whole.diff)
      .slice(limits.entries)
      .map(() => 'in the patch'),
  };
  const leftOut = Object.entries(lists).flatMap(([name, kinds]) => (kinds.length > 0 ? tally(name, kinds) : []));
  return { review, leftOut: hasCut ? [...leftOut, 'parts of long texts'] : leftOut };
}

/** The rows that stay, each with the output that there is room for. */
function selectRows(rows: Verification[], steps: number, limits: Limits): Map<Verification, string> {
  const kept = rows
    .filter(({ step }) => step === null || step <= steps)
    .sort((a, b) => URGENCY.indexOf(a.status) - URGENCY.indexOf(b.status))
    .slice(0, limits.entries);
  let room = limits.output;
  return new Map(
    kept.map((row) => {
      const fits = row.output.length <= room;
      if (fits) room -= row.output.length;
      return [row, fits ? row.output : OUTPUT_LEFT_OUT];
    }),
  );
}

function shortenCounts(diff: Diff, { entries }: Limits, cut: (text: string) => string): Diff {
  if (diff.kind === 'inline' || !diff.files) return diff;
  return { ...diff, files: diff.files.slice(0, entries).map((file) => ({ ...file, path: cut(file.path) })) };
}

function countsOf(diff: Diff): unknown[] {
  return diff.kind === 'spilled' ? (diff.files ?? []) : [];
}

/** As in `checks (2 FAIL, 40 PASS)`. */
function tally(name: string, kinds: string[]): string {
  const counts = [...new Set(kinds)].map((kind) => `${kinds.filter((each) => each === kind).length} ${kind}`);
  return `${name} (${counts.join(', ')})`;
}
