/** A numbered line of a code frame, as Vitest, Jest, Bun, esbuild and rustc print it. */
const FRAME_LINE = /^[#>\s]*\d+ ?[|│]/;
/** Node, Python and tsc underline the code that they quote. */
const UNDERLINE = /^[#E]?\s*[~^]+$/;
/** A frame of a Python traceback, also in pytest's short form. Its code follows, indented further. */
const PYTHON_FRAME = /^(?<margin>[#E]?[ |]*)(?:File ".*", line \d+|\S+\.py:\d+: in )/;
const PYTEST_FAILURE_HEAD = /^_+ .+ _+$/;
const PYTEST_OTHER_HEAD = /^[=-]+ .+ [=-]+$/;
/** Under a failure's head: the function, its failing line and its arguments. The error has an `E` before it. */
const PYTEST_SOURCE = /^(?: {4}|>|\w+ = )/;

/** The lines of an output, less the source code that it quotes around an error. */
export function withoutQuotedSource(output: string): string[] {
  const lines = output.split('\n').map((line) => line.trimEnd());
  let frameMargin: string | undefined;
  let inPytestFailure = false;
  return lines.filter((line, index) => {
    const inFrame = frameMargin !== undefined && line.startsWith(`${frameMargin}  `);
    if (!inFrame) frameMargin = PYTHON_FRAME.exec(line)?.groups?.margin;
    if (PYTEST_FAILURE_HEAD.test(line)) inPytestFailure = true;
    if (PYTEST_OTHER_HEAD.test(line)) inPytestFailure = false;
    if (inFrame || (inPytestFailure && PYTEST_SOURCE.test(line))) return false;
    return !FRAME_LINE.test(line) && !UNDERLINE.test(lines[index + 1] ?? '');
  });
}
