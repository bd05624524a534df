/** What `play` wrote down, as text that a person can read in a diff. */
export function transcriptOf(entries) {
  return entries.map((entry) => `${describeCall(entry).filter(Boolean).join('\n')}\n`).join('\n');
}

function describeCall({ call, report, events }) {
  const logged = events.length > 0 && `  log: ${events.map(describeEvent).join(', ')}`;
  if (report.error) return [`> ${call}`, `  ${report.error}: ${report.message}`, logged];
  const { ok, phase, round, verified, steps, checks, work, notices, action, markdown } = report;
  return [
    `> ${call}`,
    `  ${ok ? 'ok' : 'not ok'}, ${phase}, round ${round}${verified ? ', verified' : ''}`,
    steps.length > 0 &&
      `  steps: ${steps.map(({ status, note }) => (note ? `${status} (${note})` : status)).join(', ')}`,
    ...checks.map(({ status, command }) => `  ${status} ${command}`),
    work?.obstacle && `  obstacle: ${work.obstacle.kind}`,
    ...notices.map((notice) => `  notice: ${notice}`),
    `  ${action.type} for the ${action.actor}: ${action.instruction}`,
    logged,
    markdown?.trimEnd().replace(/^(?=.)/gm, '    '),
  ];
}

function describeEvent({ type, step }) {
  return step === undefined ? type : `${type} ${step ?? 'final'}`;
}
