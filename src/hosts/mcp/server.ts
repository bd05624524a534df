import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';
import { STOP_SIGNALS } from '../../checks/process/stop-signals.js';
import { printableLine } from '../../text/printable.js';
import { Host } from './host.js';
import { Projects } from './projects.js';
import { OVERVIEW, sheetFor } from './sheet.js';
import { addTools } from './tools.js';
import { Turns } from './turns.js';

/** Many hosts cut a call at 60 seconds. */
const WAIT_SECONDS = 45;
/** A longer timer would fire at once. */
const MAX_WAIT_MS = 2 ** 31 - 1;

interface ServerOptions {
  /** The repositories that tools may work in. With none, that of the current folder. */
  folders: string[];
  /** How a command starts in the person's terminal. */
  invocation: string;
  version: string;
  /** Seconds after which a call answers that its work goes on. */
  wait?: number | undefined;
}

/** Serves until standard input ends or a signal comes. Either ends the work in flight, and its checks. */
export function serveMcp(options: ServerOptions): void {
  const onerror = (error: Error) => process.stderr.write(`planrelay: ${printableLine(error.message)}\n`);
  const connection = serveStdio(() => createServer(options), { onerror });
  for (const name of STOP_SIGNALS) process.on(name, () => connection.close());
}

export function createServer({ folders, invocation, version, wait = WAIT_SECONDS }: ServerOptions): McpServer {
  const projects = new Projects(folders);
  const instructions = `${OVERVIEW}\nIt works in: ${projects.folders.map(printableLine).join(', ')}`;
  const server = new McpServer({ name: 'planrelay', version }, { instructions });
  const turns = new Turns(Math.min(wait * 1000, MAX_WAIT_MS));
  server.server.onclose = () => turns.close();
  addTools(new Host(server, projects, turns, invocation));
  server.registerPrompt(
    'architect',
    {
      title: 'Be the architect',
      description: 'How to write plans and judge reviews for planrelay.',
      argsSchema: z.object({ goal: z.string().optional().describe('What you want done.') }),
    },
    ({ goal }) => ({ messages: [{ role: 'user', content: { type: 'text', text: sheetFor(goal) } }] }),
  );
  return server;
}
