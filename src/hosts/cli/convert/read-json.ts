import * as z from 'zod';
import { planSchema } from '../../../documents/plan/schema.js';
import { documentSchema, type ProtocolDocument } from '../../../documents/schema.js';
import { messageOf, PlanrelayError } from '../../../errors.js';

const parseOutputSchema = z.object({ kind: z.unknown(), value: z.unknown() });

/** Reads what `parse` prints, or a plan's value by itself. Throws `INVALID_DOCUMENT`. */
export function readJsonDocument(text: string): ProtocolDocument {
  const json = parseJson(text);
  if (typeof json !== 'object' || json === null || !('kind' in json)) {
    return { kind: 'plan', value: check(planSchema, json) };
  }
  const { kind, value } = check(parseOutputSchema, json);
  if (value !== null) return check(documentSchema, { kind, value });
  throw new PlanrelayError('INVALID_DOCUMENT', 'the JSON has no value: `parse` refused that document', {
    hint: 'run `planrelay validate` on the markdown, and fix the errors that it shows',
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalid(`the input is not valid JSON: ${messageOf(error)}`);
  }
}

function check<Value>(schema: z.ZodType<Value>, json: unknown): Value {
  const { data, error } = schema.safeParse(json);
  if (error) throw invalid(`the JSON is not a document:\n${z.prettifyError(error)}`);
  return data;
}

function invalid(message: string): PlanrelayError {
  return new PlanrelayError('INVALID_DOCUMENT', message, {
    hint: 'give { "kind": …, "value": … } as `planrelay parse` prints it, or the value of a plan',
  });
}
