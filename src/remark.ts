import type { Root } from 'mdast';
import type { Plugin } from 'unified';
import * as z from 'zod';
import { rangeOf } from './documents/diagnostic.js';
import { lintLevelsSchema } from './documents/lint/levels.js';
import { validateText } from './documents/lint/sheet.js';
import { isNoDocument, type ValidateOptions } from './documents/lint/validate.js';
import { PlanrelayError } from './errors.js';
import { planFormatSchema } from './run/config/plan-format.js';

/** The options come from a config file, where no compiler checks them. */
const optionsSchema = z
  .strictObject({
    strict: z.boolean(),
    template: z.boolean(),
    lint: lintLevelsSchema,
    rules: z.array(z.unknown()),
    ...planFormatSchema.shape,
  })
  .partial();

/**
 * A remark plugin that reports what `validateDocument` finds. It passes over markdown that is no protocol
 * document, and leaves the tree alone.
 */
const remarkPlanrelay: Plugin<[ValidateOptions?], Root> = (options = {}) => {
  const { error } = optionsSchema.safeParse(options);
  if (error) {
    const message = `cannot use the options of planrelay/remark:\n${z.prettifyError(error)}`;
    throw new PlanrelayError('INVALID_CONFIG', message, {
      hint: 'give only strict, template, lint, rules, requiredSections, sectionNames and labelNames',
    });
  }
  return (_tree, file) => {
    const { diagnostics } = validateText(String(file), options);
    if (isNoDocument(diagnostics)) return;
    for (const diagnostic of diagnostics) {
      const { ruleId, severity, message, hint } = diagnostic;
      const { line, column, endLine, endColumn } = rangeOf(diagnostic);
      const place = { start: { line, column }, end: { line: endLine, column: endColumn } };
      const reported = file.message(message, { place, ruleId, source: 'planrelay' });
      reported.fatal = severity === 'error';
      reported.note = hint;
    }
  };
};

export default remarkPlanrelay;
