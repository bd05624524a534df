/** The runner of GitHub Actions obeys `::name::` after any indentation, and `##[name]` anywhere in a line. */
const COMMAND_START = /^[^\S\r\n\u2028\u2029]*:(?=:)|##(?=\[)/gm;

/** Puts a space into whatever that runner would take for a command. */
export function defuseCommands(text: string): string {
  return text.replace(COMMAND_START, '$& ');
}
