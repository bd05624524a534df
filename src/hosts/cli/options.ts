import { type Command, InvalidArgumentError, Option } from 'commander';

export interface JsonFlag {
  json?: boolean;
}

export interface PlanFlags extends JsonFlag {
  cwd?: string;
  timeout?: number;
  allowRisky?: boolean;
}

export interface ProofFlag {
  prove?: boolean;
}

export interface AgentFlags {
  /** One name, or several with commas between them. */
  agent?: string;
  model?: string;
  agentCommand?: string;
  agentTimeout?: number;
}

/** Reads an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object and nothing else');
}

/** It comes before `--no-prove`, so that `prove` is unset unless one of them is given. */
export function proveOption(): Option {
  return new Option('--prove', 'try the checks in a scratch copy, even where they cannot be confined');
}

export function noProveOption(): Option {
  return new Option('--no-prove', 'do not try the checks in a scratch copy');
}

/** The options that are fixed when a run starts. */
export function withSettings(command: Command): Command {
  return command
    .option('--cwd <folder>', "where the plan's commands run and its Files start (default: the repository root)")
    .option('--timeout <seconds>', 'how long one check may take (default: 600)', parseSeconds);
}

export function withPlanOptions(command: Command): Command {
  return withSettings(command)
    .option('--allow-risky', 'allow commands that are irreversible or reach outside')
    .addOption(jsonOption());
}

export function withAgentOptions(command: Command): Command {
  return command
    .addOption(
      new Option(
        '--agent <names>',
        'opencode, claude, codex, gemini or aider; of a,b the second takes over when the first is out',
      ).conflicts('agentCommand'),
    )
    .addOption(new Option('--model <name>', 'the model for the first agent').conflicts('agentCommand'))
    .option('--agent-command <command>', 'a shell command that takes the work packet on standard input')
    .option('--agent-timeout <seconds>', 'how long the agent may take for one packet (default: 900)', parseSeconds);
}

export function parseSeconds(value: string): number {
  const seconds = Number(value);
  if (!(seconds > 0)) throw new InvalidArgumentError('Expected a number of seconds, such as 120.');
  return seconds;
}

export interface MessageFlags extends PlanFlags {
  force?: boolean;
  answer?: string[];
}

/** For a command that takes any message of the architect's. */
export function withMessageOptions(command: Command): Command {
  return withPlanOptions(command)
    .option('--force', 'take an ACCEPT after later edits, or over a failed check')
    .option('--answer <text>', 'answer a question; give it once for each', (text, all: string[] = []) => [
      ...all,
      text,
    ]);
}
