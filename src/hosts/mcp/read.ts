import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { CallToolResult } from '@modelcontextprotocol/server';
import type { Wanted } from '../../ask/read-context.js';
import { readProject } from '../../engine/commands/read-project.js';
import { readStatus } from '../../engine/commands/read-status.js';
import { printable } from '../../text/printable.js';
import type { Call } from './call.js';
import { cutIntoBlocks } from './pages.js';
import { refusal, textsOf } from './results.js';
import { WITH_TOOLS } from './sheet.js';

export async function readWanted(
  { cwd, onlyIn }: Call,
  wanted: Wanted & { goal?: string | undefined },
): Promise<CallToolResult> {
  const context = await readProject({ cwd, onlyIn }, wanted);
  const markdown = wanted.goal ? `${context.markdown}\n${WITH_TOOLS}` : context.markdown;
  return { content: textsOf(markdown), structuredContent: { contractVersion: 1, ...context, markdown } };
}

/** A page of the patches that were too long for the review. They were masked when they were saved. */
export async function readPatchPage(call: Call, page: number): Promise<CallToolResult> {
  const { attachments = [] } = (await readStatus(call)).action;
  if (attachments.length === 0) return refusal('no review with a long diff is waiting', 'call `status`');
  const files = await Promise.all(
    attachments.map(async (name) => ({ name, text: await readFile(path.join(call.cwd, name), 'utf8') })),
  );
  const pages = files.flatMap(({ name, text }) =>
    cutIntoBlocks(printable(text), 'diff').map((part) => ({ name, part })),
  );
  const found = pages[page - 1];
  if (!found) return refusal(`the last page is ${pages.length}`, 'judge the review, and call `load` with your verdict');
  const next =
    page < pages.length
      ? `call \`read\` with \`patchPage\` ${page + 1}`
      : 'judge the review, and call `load` with your verdict';
  const markdown = `Page ${page} of ${pages.length}, from ${found.name}:\n\n${found.part}\nNEXT: ${next}`;
  return { content: textsOf(markdown), structuredContent: { contractVersion: 1, markdown } };
}
