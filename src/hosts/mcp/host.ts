import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type InputRequiredResult,
  isInputRequiredResult,
  type McpServer,
  type ServerContext,
  type ToolAnnotations,
} from '@modelcontextprotocol/server';
import * as z from 'zod';
import type { Call, CallResult } from './call.js';
import { Forms } from './forms.js';
import { Pages } from './pages.js';
import { withProgress } from './progress.js';
import type { Projects } from './projects.js';
import { errorResultOf, resultOf, stillWorking } from './results.js';
import type { Turns } from './turns.js';

type Input<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

interface Tool<Shape extends z.ZodRawShape> {
  title: string;
  description: string;
  annotations: ToolAnnotations;
  input: Shape;
  /** What is wrong with arguments that are each right alone. */
  fault?: (input: Input<Shape>) => string | undefined;
}

/** An `elicitation` that names no mode is one for forms. */
const asksForms = z.object({
  elicitation: z.union([z.object({ form: z.object({}) }), z.object({ url: z.undefined().optional() })]),
});

/** Serves tools: it finds a call's repository, orders the calls, asks the person, and makes results that fit. */
export class Host {
  readonly #server: McpServer;
  readonly #projects: Projects;
  readonly #invocation: string;
  readonly turns: Turns;
  readonly pages = new Pages();
  readonly #forms = new Forms();

  constructor(server: McpServer, projects: Projects, turns: Turns, invocation: string) {
    this.#server = server;
    this.#projects = projects;
    this.turns = turns;
    this.#invocation = invocation;
  }

  /** A tool that changes nothing answers at once, even while a check runs. */
  addReader<Shape extends z.ZodRawShape>(
    name: string,
    { input, fault, ...tool }: Tool<Shape>,
    serve: (call: Call, input: Input<Shape>, context: ServerContext) => Promise<CallToolResult | InputRequiredResult>,
  ): void {
    const own = z.object(input);
    const shape: z.ZodRawShape = { ...this.#projects.argument, ...input };
    const inputSchema = z
      .strictObject(shape, { error: (issue) => describeUnknown(issue, shape) })
      .superRefine((given, context) => {
        const problem = fault?.(own.parse(given));
        if (problem) context.addIssue(problem);
      });
    this.#server.registerTool(name, { ...tool, inputSchema }, async (given, context) => {
      const invocation = this.#invocation;
      let root: string | undefined;
      try {
        const { cwd, onlyIn } = await this.#projects.placeOf(given.project);
        root = cwd;
        const { signal } = context.mcpReq;
        const result = await withProgress(context, (onEvent) =>
          serve({ cwd, onlyIn, invocation, means: 'tools', signal, onEvent }, own.parse(given), context),
        );
        return isInputRequiredResult(result) ? result : this.pages.fit(result);
      } catch (error) {
        return this.pages.fit(await errorResultOf(error, invocation, root));
      }
    });
  }

  addWriter<Shape extends z.ZodRawShape>(
    name: string,
    tool: Tool<Shape>,
    serve: (call: Call, input: Input<Shape>) => Promise<CallResult>,
  ): void {
    this.addWaiter(name, tool, (call, input, key) => this.turns.take(call, key, (own) => serve(own, input)));
  }

  /** A tool that waits for a turn's result, or for as long as a call may take. */
  addWaiter<Shape extends z.ZodRawShape>(
    name: string,
    tool: Tool<Shape>,
    wait: (call: Call, input: Input<Shape>, key: string) => Promise<CallResult | undefined>,
  ): void {
    this.addReader(name, tool, async (call, input, context) => {
      const key = JSON.stringify([name, call.cwd, call.onlyIn, input]);
      const answer = this.#forms.answerIn(context, key);
      const result = await (answer
        ? this.turns.take(call, `${context.mcpReq.requestState()}`, answer)
        : wait(call, input, key));
      if (!result) return stillWorking(call);
      const { report, question } = result;
      return question && this.#canAsk(context) ? this.#forms.ask(call, key, report, question) : resultOf(call, result);
    });
  }

  /** A current client says what it can do in each request, and an older one when it connects. */
  #canAsk({ mcpReq }: ServerContext): boolean {
    const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
    return asksForms.safeParse(envelope[CLIENT_CAPABILITIES_META_KEY] ?? this.#server.server.getClientCapabilities())
      .success;
  }
}

function describeUnknown(issue: z.core.$ZodRawIssue, shape: z.ZodRawShape): string | undefined {
  if (issue.code !== 'unrecognized_keys') return undefined;
  const known = Object.keys(shape).join(', ') || 'none';
  return `there is no argument ${issue.keys.join(' or ')}, and none makes a decision for the person. Nothing was done. Call it again with its own arguments: ${known}`;
}
