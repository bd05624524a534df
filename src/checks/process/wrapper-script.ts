import { COMMON_VARIABLES, LOCALES } from './check-environment.js';
import { TRACER, withTracer } from './tracer.js';

/**
 * The POSIX script that a wrapper is given. It counts on nothing but the two output streams: it carries the variables
 * and the tracer itself, and brackets the command's output with records that name the stream and hold the status.
 * It starts with `:;`, so that it also runs behind `ssh host bash -c`, which splits it into words again.
 */
export function wrapperScript(command: string, env: Record<string, string>, mark: string): string {
  const variables = Object.entries({ ...COMMON_VARIABLES, ...env });
  const tellBoth = (name: string, value: string) =>
    ['stdout', 'stderr']
      .map((stream, index) => `printf '${mark}${name}\\037${stream}\\037%s\\035' ${value} >&${index + 1}`)
      .join('; ');
  const tracer = `PLANRELAY_MARK='${mark}' PLANRELAY_TRACER=${shellQuote(TRACER)}`;
  return [
    ':; planrelay_status=0',
    `planrelay_shell=$(command -v bash) || planrelay_shell=`,
    `case $(uname 2>/dev/null) in Darwin) export LANG=${LOCALES.darwin};; *) export LANG=${LOCALES.other};; esac`,
    `planrelay_command=${shellQuote(command)}`,
    ...variables.map(([name, value]) =>
      value === undefined ? `unset ${name}` : `export ${name}=${shellQuote(value)}`,
    ),
    tellBoth('open', `"\${planrelay_shell:+traced}"`),
    'if [ -n "$planrelay_shell" ]',
    `then ${tracer} "$planrelay_shell" -c ${shellQuote(withTracer(''))}"$planrelay_command" bash`,
    'else /bin/sh -c "$planrelay_command"',
    'fi </dev/null || planrelay_status=$?',
    tellBoth('close', '$planrelay_status'),
  ].join('\n');
}

export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
