import { styleText } from 'node:util';
import { printable } from '../../../text/printable.js';
import { defuseCommands } from '../workflow-commands.js';

const COLOURS: Record<string, 'green' | 'red' | 'cyan'> = { '+': 'green', '-': 'red', '@': 'cyan' };

/** Prints a patch, in colour where the stream shows it. No control character of the patch reaches the terminal. */
export function printPatch(patch: string, stream: NodeJS.WriteStream = process.stdout): void {
  const text = defuseCommands(printable(patch));
  stream.write(stream.isTTY && stream.hasColors() ? colourPatch(text) : text);
}

function colourPatch(patch: string): string {
  let isHeader = false;
  const lines = patch.split('\n').map((line) => {
    isHeader = line.startsWith('diff --git ') || (isHeader && !line.startsWith('@@'));
    const style = isHeader ? 'bold' : COLOURS[line.charAt(0)];
    return style ? styleText(style, line, { validateStream: false }) : line;
  });
  return lines.join('\n');
}
