import path from 'node:path';
import { type Validation, validateText } from '../../../documents/lint/sheet.js';
import { isNoDocument, type ValidateOptions } from '../../../documents/lint/validate.js';
import { PlanrelayError } from '../../../errors.js';
import { inputName, tryInput } from '../input.js';
import { findMarkdown } from './find-markdown.js';

/** What was found in one file. `text` is kept only when there is something to show in it. */
interface FileReport extends Validation {
  file: string;
  text: string;
}

/** What was found in all the arguments of `validate`. */
export interface Survey {
  files: FileReport[];
  /** The markdown files in the folders that are no protocol document. */
  passedOver: string[];
  unreadable: PlanrelayError[];
}

/** Validates each file once. A file that cannot be read does not stop the others. */
export async function surveyInputs(paths: string[], options: ValidateOptions): Promise<Survey> {
  const survey: Survey = { files: [], passedOver: [], unreadable: [] };
  const noteUnreadable = (error: unknown): never[] => {
    if (!(error instanceof PlanrelayError) || error.code !== 'IO') throw error;
    survey.unreadable.push(error);
    return [];
  };
  const named = new Set(paths.map((file) => path.resolve(file)));
  const inputs = new Map<string, string>();
  for (const argument of paths) {
    const files = (await findMarkdown(argument).catch(noteUnreadable)) ?? [argument];
    for (const file of files) inputs.set(path.resolve(file), file);
  }
  for (const [absolute, file] of inputs) {
    try {
      const report = await validateFile(file, options);
      if (!named.has(absolute) && isNoDocument(report.diagnostics)) survey.passedOver.push(report.file);
      else survey.files.push(report);
    } catch (error) {
      noteUnreadable(error);
    }
  }
  return survey;
}

async function validateFile(input: string, options: ValidateOptions): Promise<FileReport> {
  const file = inputName(input);
  const { text, refusal } = await tryInput(input);
  if (refusal) return { file, kind: null, ok: false, diagnostics: [refusal], text: '' };
  const { kind, ok, diagnostics } = validateText(text, options);
  return { file, kind, ok, diagnostics, text: diagnostics.length > 0 ? text : '' };
}
