import { parse } from '@humanwhocodes/momoa';
import * as z from 'zod';

const placeSchema = z.object({ line: z.int(), column: z.int() });

/** Says where a text stops being JSON. `JSON.parse` gives no line, and quotes the text, which may hold a secret. */
export function describeSyntaxError(text: string): string {
  try {
    parse(text);
  } catch (error) {
    const place = placeSchema.safeParse(error).data;
    if (place) return `it is not valid JSON at line ${place.line}, column ${place.column}`;
  }
  return 'it is not valid JSON';
}
