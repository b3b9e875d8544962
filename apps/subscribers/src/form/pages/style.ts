/** `--accent` and `--on-accent` are the waitlist's own. Any colour may come, so it is never used for text. */
export const STYLE = `
:root { color-scheme: light dark; --page: #f5f5f7; --card: #fff; --well: #f5f5f7; --ink: #17191e; --soft: #585d69; --line: #dfe0e5; --edge: #8b909c; --bad: #b3261e }
@media (prefers-color-scheme: dark) { :root { --page: #0f1115; --card: #191c23; --well: #22262f; --ink: #eef0f4; --soft: #a6acb9; --line: #30343f; --edge: #717786; --bad: #ffb4ab } }
* { box-sizing: border-box }
[hidden] { display: none !important }
body { margin: 0; min-height: 100vh; display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 1.25rem; padding: 2rem 1rem; color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
  background: var(--page); background: radial-gradient(60rem 30rem at 50% 0, color-mix(in srgb, var(--accent) 18%, transparent), transparent) no-repeat var(--page) }
header, main, footer { width: min(100%, 28rem) }
header { display: flex; align-items: center; justify-content: center; gap: .65rem; font-size: 1.1rem; font-weight: 650; text-align: center }
header img { flex: none; height: 2.25rem; max-width: 11rem; object-fit: contain }
main { padding: clamp(1.5rem, 6vw, 2.25rem); background: var(--card); border: 1px solid var(--line); border-radius: 1.25rem; box-shadow: 0 1.5rem 3rem -1.5rem #0003; text-align: center }
main > :last-child { margin-bottom: 0 }
footer { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 1.25rem; font-size: .875rem }
footer a { padding: .25rem 0 }
h1 { margin: 0 0 .5rem; font-size: 1.6rem; line-height: 1.2; letter-spacing: -.02em; text-wrap: balance }
h2 { margin: 0 0 .25rem; font-size: 1.05rem }
p { margin: 0 0 1.5rem; color: var(--soft); text-wrap: pretty }
strong { color: var(--ink); font-weight: 600 }
a { color: var(--soft) }
section, details { margin-top: 1.5rem; padding-top: 1.5rem; border-top: 1px solid var(--line) }
section p { margin-bottom: 1rem; font-size: .95rem }
summary { color: var(--soft); font-size: .95rem; cursor: pointer }
details form { margin-top: 1rem }
.icon { width: 3.5rem; height: 3.5rem; margin-bottom: 1rem; padding: .95rem; border-radius: 50%; background: var(--accent); box-shadow: inset 0 0 0 1px #8885; fill: none; stroke: var(--on-accent); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; vertical-align: top }
.icon.plain { background: var(--well); stroke: var(--soft) }
.description { white-space: pre-line }
.place { color: var(--soft); font-size: 1rem; font-weight: 500; letter-spacing: 0 }
.position { display: block; color: var(--ink); font-size: clamp(2.75rem, 14vw, 4.25rem); font-weight: 750; line-height: 1.15; letter-spacing: -.04em }
.note { width: fit-content; margin: 0 auto 1.25rem; padding: .35rem .9rem; border-radius: 1rem; background: var(--well); color: var(--ink); font-size: .875rem }
.fault { margin: -.5rem 0 1rem; color: var(--bad); font-size: .9rem; text-align: left }
.trap { display: none }
label { display: block; margin-bottom: 1rem; font-size: .9rem; font-weight: 600; text-align: left }
label span { color: var(--soft); font-weight: 400 }
input { display: block; width: 100%; margin-top: .35rem; padding: .7rem .8rem; border: 1px solid var(--edge); border-radius: .6rem; background: none; color: var(--ink); font: 400 1rem system-ui, sans-serif }
[aria-invalid=true] { border-color: var(--bad) }
button, .button { display: block; width: 100%; padding: .8rem 1rem; border: 0; border-radius: .6rem; background: var(--accent); box-shadow: inset 0 0 0 1px #8885; color: var(--on-accent); font: 600 1rem/1.4 system-ui, sans-serif; text-decoration: none; cursor: pointer }
button:hover, .button:hover { filter: brightness(.95) }
.second, .networks > * { background: none; box-shadow: inset 0 0 0 1px var(--line); color: var(--ink) }
.link { margin-bottom: .5rem; padding: .7rem .8rem; border-radius: .6rem; background: var(--well); color: var(--ink); font: .8rem/1.5 ui-monospace, monospace; word-break: break-all; user-select: all }
.networks { display: flex; flex-wrap: wrap; gap: .4rem; margin-top: .5rem }
.networks > * { flex: 1 0 auto; width: auto; padding: .55rem .6rem; font-size: .85rem; font-weight: 500 }
:focus-visible { outline: 2px solid var(--ink); outline-offset: 2px }`;
