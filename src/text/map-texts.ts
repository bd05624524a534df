/** The fields that hold one of a fixed set of words, which must stay as they are. */
const KEYWORD_FIELDS = new Set(['kind', 'source', 'status']);

/** A copy of plain data in which `change` has replaced every text, so that a field added later cannot be missed. */
export async function mapTexts<Value>(value: Value, change: (text: string) => Promise<string>): Promise<Value> {
  const copy = structuredClone({ value });
  await changeFields(copy, change);
  return copy.value;
}

async function changeFields(holder: object, change: (text: string) => Promise<string>): Promise<void> {
  for (const [key, field] of Object.entries(holder)) {
    if (field === '' || field === null || KEYWORD_FIELDS.has(key)) continue;
    if (typeof field === 'string') Reflect.set(holder, key, await change(field));
    else if (typeof field === 'object') await changeFields(field, change);
  }
}
