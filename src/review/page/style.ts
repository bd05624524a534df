/** `light-dark()` follows the reader's setting. */
export const STYLE = `
:root { color-scheme: light dark; --line: light-dark(#d1d9e0, #3d444d); --shade: light-dark(#f6f8fa, #161b22);
  --quiet: light-dark(#59636e, #9198a1); --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace }
body { max-width: 62rem; margin: 0 auto; padding: 1rem; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
  color: light-dark(#1f2328, #e6edf3); background: light-dark(#fff, #0d1117) }
h1 { font-size: 1.5rem; line-height: 1.25; margin: .5rem 0 1rem }
h2 { font-size: 1.2rem; margin: 1.75rem 0 .5rem; border-bottom: 1px solid var(--line) }
h3 { font-size: 1rem; margin: 1rem 0 .4rem }
p, ul { margin: .4rem 0 } ul { padding-left: 1.25rem } li, .goal { white-space: pre-wrap }
code, pre, .diff { font: 12.5px/1.55 var(--mono); white-space: pre-wrap; tab-size: 4 }
pre { margin: 0; padding: .5rem .75rem; max-height: 28rem; overflow: auto; border-top: 1px solid var(--line) }
.good { color: light-dark(#116329, #56d364) } .bad { color: light-dark(#c21f2b, #ff7b72) }
.unsure { color: light-dark(#7d4e00, #e3b341) } .quiet { color: var(--quiet) }
.tag { padding: 0 .5em; border: 1px solid; border-radius: 1em; font-size: .75rem; font-weight: 600; white-space: nowrap }
.standing { padding: .5rem 1rem; border-left: 4px solid; border-radius: 6px; background: var(--shade) }
.standing > strong { font-size: 1.1rem } .standing > :not(strong) { color: light-dark(#1f2328, #e6edf3) }
details { margin: .5rem 0; border: 1px solid var(--line); border-radius: 6px; overflow: hidden }
summary { padding: .4rem .75rem; background: var(--shade); cursor: pointer }
summary small { display: block; color: var(--quiet) } details > p { margin: .4rem .75rem }
.diff { width: 100%; border-collapse: collapse; white-space: normal }
.diff td { padding: 0 .4em; vertical-align: top }
.diff td:not(:last-child) { width: 1%; color: var(--quiet); text-align: right; white-space: nowrap; user-select: none }
.diff td:last-child { padding-left: 2.5ch; text-indent: -2ch; white-space: pre-wrap }
.diff i { margin-right: 1ch; font-style: normal; user-select: none }
.hunk { color: var(--quiet); background: light-dark(#ddf4ff, #121d2f) }
.d2h-ins { background: light-dark(#dafbe1, #12261e) } ins { background: light-dark(#aceebb, #1d572d); text-decoration: none }
.d2h-del { background: light-dark(#ffebe9, #2d1517) } del { background: light-dark(#ffcecb, #792e2d); text-decoration: none }
.unnoticed, tr:has(+ .unnoticed) { background: light-dark(#fff8c5, #3b2e0a) }
.unnoticed { font: 600 12.5px/1.8 system-ui, sans-serif; color: light-dark(#7d4e00, #e3b341) }
@media (max-width: 36rem) { body { padding: .5rem } .diff td:first-child { display: none } }
`;
