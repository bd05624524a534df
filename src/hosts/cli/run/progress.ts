import stringWidth from 'fast-string-width';
import type { ProgressEvent } from '../../../engine/report/progress-events.js';
import { printableLine } from '../../../text/printable.js';

const REDRAW_MS = 500;

/**
 * One line on the terminal that says what is running and for how long. A prompt library's spinner would take over
 * Ctrl-C and exit before the check's processes are ended.
 */
export function showProgress(stream: NodeJS.WriteStream): {
  onEvent: (event: ProgressEvent) => void;
  clear: () => void;
} {
  let timer: NodeJS.Timeout | undefined;
  const erase = (): void => {
    stream.cursorTo(0);
    stream.clearLine(1);
  };
  const clear = (): void => {
    if (timer === undefined) return;
    clearInterval(timer);
    timer = undefined;
    erase();
  };
  const onEvent = (event: ProgressEvent): void => {
    if (event.type === 'check-output') return;
    clear();
    const what = describeActivity(event);
    if (what === undefined) return;
    const label = printableLine(`${event.step === null ? 'final' : `step ${event.step}`}: ${what}`);
    const began = Date.now();
    const draw = (): void => {
      erase();
      stream.write(cutToWidth(`[${Math.floor((Date.now() - began) / 1000)} s] ${label}`, (stream.columns || 80) - 1));
    };
    timer = setInterval(draw, REDRAW_MS).unref();
    draw();
  };
  return { onEvent, clear };
}

function describeActivity(event: ProgressEvent): string | undefined {
  if (event.type === 'check-started') return event.command;
  if (event.type === 'proof-started') return `in a scratch copy, ${event.variant}: ${event.command}`;
  return event.type === 'agent-started' ? `the agent is working on: ${event.title}` : undefined;
}

/** A line that wraps could not be erased. */
function cutToWidth(text: string, cells: number): string {
  const characters = [...text].slice(0, cells);
  while (stringWidth(characters.join('')) > cells) characters.pop();
  return characters.join('');
}
