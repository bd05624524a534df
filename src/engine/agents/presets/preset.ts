import type { ProcessOutcome } from '../../../checks/process/run-process.js';

/** One work packet, as a preset needs it. */
export interface Assignment {
  /** The packet, rendered as a prompt. */
  markdown: string;
  /** The step's Files, from `cwd`. */
  files: string[];
  cwd: string;
  /** An empty folder, which is removed afterwards. */
  scratch: string;
}

/** The arguments, the changes to the environment, and standard input. */
export interface Launch {
  args: string[];
  env?: NodeJS.ProcessEnv;
  input: string;
}

/** Why an agent did not do its work. One that `isOut` would fail on any packet, so another may take over. */
export interface Trouble {
  /** Goes on from the agent's name. */
  cause: string;
  isOut: boolean;
  hint?: string;
}

/** How to start one agent for one prompt, with the least permission that lets it edit files. */
export interface AgentPreset {
  launch(assignment: Assignment): Launch | Promise<Launch>;
  /** What only this agent's exit code or output shows. */
  findTrouble?(outcome: ProcessOutcome): Trouble | undefined;
  /** The preset for another version of the program, when the outcome shows that it is the one installed. */
  findOtherVersion?(outcome: ProcessOutcome): AgentPreset | undefined;
}
