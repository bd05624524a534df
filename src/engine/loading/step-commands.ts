import type { ParseOptions } from '../../documents/diagnostic.js';
import { readDocument } from '../../documents/document.js';
import { commandsIn } from '../../documents/edits/step-commands.js';
import type { Plan } from '../../documents/plan/schema.js';

/** The commands that a message's steps may execute. In another tool's format, the same words are only prose. */
export function readStepCommands(text: string, plan: Plan | undefined, options: ParseOptions): string[] {
  const commands = plan?.steps.flatMap(commandsIn) ?? [];
  return commands.length > 0 && readDocument(text, options).planReading?.native ? commands : [];
}
