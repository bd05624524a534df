/** What turbo, pnpm, Bun, concurrently and Docker Compose put before each line of a task. */
const TASK_PREFIX = /^(?:[\w@/.-]+[: ](?:test|e2e|check)(?:[:_-][\w:-]+)?:|\[\d+\]|[\w.-]+-\d+ +\|)(?: |$)/;
/** Nx and Lerna put only the project's name there, which other output can look like. */
const PROJECT_PREFIX = /^[\w@/.-]+:(?: |$)/;
const STREAMS_PROJECTS = /^[\w@/.-]+: > \S+ test\b/m;
const NOTHING_SELECTED =
  /^ ?(?:No projects (?:matched the filters|found)|None of the (?:selected )?packages has an? .* script|WARNING +No tasks were executed|>? ?NX +No (?:tasks were run|projects (?:were run|with))).*/m;

/** The output with each task's lines together and without their prefix. Tasks that run at once mix their lines. */
export function separateTasks(output: string): string {
  const prefixPattern = STREAMS_PROJECTS.test(output) ? PROJECT_PREFIX : TASK_PREFIX;
  const tasks = new Map<string, string[]>();
  for (const line of output.split('\n')) {
    const prefix = prefixPattern.exec(line)?.[0] ?? '';
    const lines = tasks.get(prefix.trim()) ?? [];
    lines.push(line.slice(prefix.length).trimEnd());
    tasks.set(prefix.trim(), lines);
  }
  return [...tasks.values()].flat().join('\n');
}

/** The line in which pnpm, turbo or Nx says that its filter selected nothing. They exit with 0 all the same. */
export function findEmptySelection(output: string): string | undefined {
  return NOTHING_SELECTED.exec(output)?.[0];
}
