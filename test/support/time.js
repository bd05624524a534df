export const TIME_LIMIT_MS = 5000;

/** Processor time, which other tests that run beside this one do not lengthen. */
export function timeOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
