import { readDocumentOptions } from '../../../run/config/document-options.js';
import { printableLine } from '../../../text/printable.js';
import { print, printJson } from '../output.js';
import { defuseCommands } from '../workflow-commands.js';
import { toAnnotations } from './annotations.js';
import { exitCodeOf, summarize } from './summary.js';
import { type Survey, surveyInputs } from './validate-files.js';

export interface ValidateFlags {
  strict?: boolean;
  template?: boolean;
  rule?: string[];
  format: keyof typeof REPORTERS;
}

const REPORTERS = { text: reportText, json: reportJson, github: reportToGithub, sarif: reportSarif };

/** Validates files and folders, prints the report and returns the exit code. */
export async function validateInputs(paths: string[], flags: ValidateFlags): Promise<number> {
  const { strict, template, rule, format } = flags;
  const configured = await readDocumentOptions();
  const rules = rule && (await (await import('./load-rules.js')).loadRules(rule));
  const survey = await surveyInputs(paths, { ...configured, strict, template, rules });
  await REPORTERS[format](survey, flags);
  return exitCodeOf(survey);
}

async function reportText(survey: Survey, flags: { strict?: boolean }): Promise<void> {
  const colour = process.stdout.isTTY && process.stdout.hasColors();
  for (const { file, text, diagnostics } of survey.files) {
    if (diagnostics.length === 0) continue;
    const { formatDiagnostics } = await import('../diagnostics.js');
    // Not through `print`, which would take our own colours for the document's escape codes.
    process.stdout.write(`${formatDiagnostics(file, text, diagnostics, { colour })}\n\n`);
  }
  for (const { message } of survey.unreadable) {
    print(defuseCommands(`error: ${printableLine(message)}`), process.stderr);
  }
  print(defuseCommands(summarize(survey, flags)));
}

function reportJson(survey: Survey, { strict }: { strict?: boolean }): void {
  printJson({
    ok: exitCodeOf(survey) === 0,
    files: survey.files.map(({ file, kind, ok, diagnostics }) => ({ file, kind, ok, diagnostics })),
    passedOver: survey.passedOver.length,
    ...(strict && { passedOverFiles: survey.passedOver }),
    unreadable: survey.unreadable.map(({ message }) => message),
  });
}

async function reportSarif(survey: Survey): Promise<void> {
  const { toSarif } = await import('./sarif.js');
  printJson(toSarif(survey));
}

function reportToGithub(survey: Survey, flags: { strict?: boolean }): void {
  print([...toAnnotations(survey), defuseCommands(summarize(survey, flags))].join('\n'));
}
