import { appendFile } from 'node:fs/promises';
import path from 'node:path';
import type { MaybeReviewReport } from '../../../engine/commands/build-review.js';
import { summarizeRun } from '../../../engine/commands/summarize-run.js';
import { explainError } from '../../../errors.js';
import { isConcern } from '../../../review/observations/concerns.js';
import { nameInRound } from '../../../run/progress/phase.js';
import { findRepository } from '../../../workspace/git/repository.js';
import { print } from '../output.js';
import { annotate, annotateDiagnostic } from '../workflow-commands.js';

/** The plan's file, if it has one, and its text. */
interface PlanSource {
  file: string | undefined;
  text: string;
}

/** Prints annotations for GitHub Actions, and adds the evidence to the job's summary. */
export async function reportToGitHub(report: MaybeReviewReport, plan: PlanSource): Promise<void> {
  const { root } = await findRepository(process.cwd());
  for (const annotation of annotationsOf(report, plan, root)) print(annotation);
  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  if (!summaryFile) return;
  // Without a review the plan was refused, and any run that is stored is another's.
  const evidence = report.review ? (await summarizeRun({ pr: true })).text : 'The plan was refused, and nothing ran.\n';
  await appendFile(summaryFile, `# planrelay: ${report.ok ? 'passed' : 'failed'}\n\n${evidence}\n`);
}

/** Annotates an error that ends the command, and throws it on. */
export function annotateError(error: unknown): never {
  const { message, hint } = explainError(error);
  print(annotate('error', `${message}\n${hint}`));
  throw error;
}

function annotationsOf(report: MaybeReviewReport, { file, text }: PlanSource, root: string): string[] {
  const { ok, review, diagnostics, risks = [], observations = [], unnoticed = [] } = report;
  const level = ok ? 'warning' : 'error';
  const refusal = [
    ...diagnostics.map((diagnostic) => annotateDiagnostic(diagnostic, file)),
    ...risks.map(({ command, reason }) =>
      annotate('error', `${command}: ${reason}`, { file, title: 'Needs approval' }),
    ),
  ];
  if (!review) return [...refusal, annotate('error', 'The plan was refused, and nothing ran.', { file })];

  const lines = text.split('\n');
  const checks = review.verification
    .filter(({ status, command }) => status === 'FAIL' || status === 'UNJUDGED' || command === null)
    .map(({ command, expected, status, reason, ...stage }) => {
      const line = lines.findIndex((each) => each.includes(command ?? '') && each.includes(expected)) + 1;
      const place = { file, ...(line > 0 && { line }), title: `${nameInRound(stage)}: ${status}` };
      return annotate(level, `${command ?? 'By hand'} → ${expected || 'exit 0'}\n${reason}`, place);
    });
  const reasons = report.reasonsAgainst.map((reason) => annotate(level, reason.text, { file, title: 'Not verified' }));
  const unproven = !report.verified && checks.length + reasons.length === 0;
  const shown = [...report.reasonsAgainst.map(({ kind }) => kind), 'unnoticed-lines'];
  return [
    ...checks,
    ...reasons,
    ...(unproven ? [annotate(level, 'The checks do not prove this work. Does every step have one?', { file })] : []),
    ...refusal,
    ...observations
      .filter((each) => isConcern(each) && !shown.includes(each.kind))
      .map((each) => annotate('warning', each.text)),
    ...unnoticed.map(({ path: changed, line, change }) =>
      annotate('notice', `No check notices when this line is broken (${change}).`, {
        file: path.join(root, changed),
        line,
      }),
    ),
  ];
}
