/** Kept apart from the schema, so that reading a document does not load zod. */
export const MAX_QUESTIONS = 7;
