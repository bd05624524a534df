import * as z from 'zod';

const names = z.array(z.string().trim().min(1).max(60));

/** How a team's plans differ from ours. These keys are also options of every parser. */
export const planFormatSchema = z.object({
  requiredSections: names.optional().describe('The headings of further sections that a plan must have.'),
  sectionNames: z
    .partialRecord(z.enum(['goal', 'context', 'doNot', 'steps', 'finalAcceptance', 'stopConditions']), names)
    .optional()
    .describe("Other names for a plan's sections."),
  labelNames: z
    .partialRecord(z.enum(['files', 'change', 'verify', 'expected']), names)
    .optional()
    .describe('Other names for the labels in a step.'),
});
