import { annotate, annotateDiagnostic } from '../workflow-commands.js';
import type { Survey } from './validate-files.js';

/** One annotation of GitHub Actions for each problem. */
export function toAnnotations({ files, unreadable }: Survey): string[] {
  return [
    ...unreadable.map(({ message }) => annotate('error', message)),
    ...files.flatMap(({ file, diagnostics }) => diagnostics.map((diagnostic) => annotateDiagnostic(diagnostic, file))),
  ];
}
