import { hash } from 'node:crypto';
import { Html, html } from '@ropeline/platform';

const STYLE = `
:root { color-scheme: light dark; --page: #f4f3ef; --card: #fff; --ink: #1b1d22; --soft: #5c616d; --line: #d5d5d0; --accent: #3b4fd8; --on-accent: #fff; --bad: #b3261e }
@media (prefers-color-scheme: dark) { :root { --page: #111318; --card: #1b1e26; --ink: #eceef3; --soft: #a3a9b7; --line: #383d4a; --accent: #98a6ff; --on-accent: #10132b; --bad: #ffb4ab } }
* { box-sizing: border-box }
body { margin: 0; min-height: 100vh; display: grid; place-items: center; padding: 1rem; background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif }
main { width: min(100%, 27rem); padding: 2.25rem 2rem; background: var(--card); border: 1px solid var(--line); border-radius: 1rem; overflow-wrap: anywhere }
h1 { margin: 0 0 .5rem; font-size: 1.6rem; line-height: 1.2; letter-spacing: -.02em }
p { margin: 0 0 1.25rem; color: var(--soft) }
.list { margin-bottom: .5rem; color: var(--accent); font-size: .85rem; font-weight: 600 }
.position { display: block; font-size: 3.5rem; letter-spacing: -.04em }
.fault { color: var(--bad) }
.trap { display: none }
label { display: block; margin-bottom: 1rem; font-size: .9rem; font-weight: 600 }
input, .link { display: block; width: 100%; margin-top: .35rem; padding: .7rem .8rem; border: 1px solid var(--line); border-radius: .5rem; background: none; color: var(--ink); font: 400 1rem system-ui, sans-serif }
.link { font: .85rem/1.5 ui-monospace, monospace; user-select: all }
button { width: 100%; padding: .8rem; border: 0; border-radius: .5rem; background: var(--accent); color: var(--on-accent); font: 600 1rem system-ui, sans-serif; cursor: pointer }
button.quiet { width: auto; padding: .25rem 0; background: none; color: var(--soft); font-size: .85rem; font-weight: 400; text-decoration: underline }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }`;

const STYLE_ELEMENT = new Html(`<style>${STYLE}</style>`);

/** No script runs on these pages, and nothing is loaded. */
export const CONTENT_POLICY = `default-src 'none'; base-uri 'none'; img-src data:; style-src 'sha256-${hash('sha256', STYLE, 'base64')}'`;

export function page(title: string, content: Html): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        ${STYLE_ELEMENT}
      </head>
      <body>
        <main>${content}</main>
      </body>
    </html>`.source;
}
