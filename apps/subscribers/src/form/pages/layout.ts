import { hash } from 'node:crypto';
import { DEFAULT_ACCENT, inkOn } from '@ropeline/mail';
import { Html, html } from '@ropeline/platform';
import type { Waitlist } from '../../waitlists/waitlist.entity';
import { STYLE } from './style';

/** The pages work without it. It only brings out the buttons that need it. */
const SCRIPT = `
const url = document.querySelector('.link').textContent;
const [copy, share] = ['#copy', '#share'].map((id) => document.querySelector(id));
copy.hidden = false;
copy.onclick = async () => {
  getSelection().selectAllChildren(document.querySelector('.link'));
  const isCopied = await Promise.resolve().then(() => navigator.clipboard.writeText(url)).then(() => true, () => document.execCommand('copy'));
  copy.textContent = isCopied ? 'Copied' : 'Copy the selected link';
  setTimeout(() => (copy.textContent = 'Copy link'), 2500);
};
share.hidden = !navigator.share;
share.onclick = () => navigator.share({ title: document.title, url }).catch(() => {});`;

export const SHARING_SCRIPT = new Html(`<script>${SCRIPT}</script>`);

const ICONS = {
  mail: 'M4 5h16a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1zM3 7l9 6 9-6',
  check: 'M4 12.5l5.5 5.5L20 6.5',
  leave: 'M10 4H5v16h5M10 12h11M17 8l4 4-4 4',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  alert: 'M12 4v10M12 19.5v.5',
};

export function icon(name: keyof typeof ICONS): Html {
  const tone = name === 'mail' || name === 'check' ? 'icon' : 'icon plain';
  return html`<svg class="${tone}" viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}" /></svg>`;
}

const sourceOf = (inline: string) => `'sha256-${hash('sha256', inline, 'base64')}'`;
const [STYLE_SOURCE, SCRIPT_SOURCE] = [STYLE, SCRIPT].map(sourceOf);

function accentStyle(waitlist: Waitlist | undefined): string {
  const accent = waitlist?.accent_color ?? DEFAULT_ACCENT;
  return `:root { --accent: ${accent}; --on-accent: ${inkOn(accent)} }`;
}

/** A policy's own separators can occur in a URL's host. */
function inPolicy(origins: string[]): string {
  return origins.filter((origin) => !/[;,]/.test(origin)).join(' ');
}

/** Only our own style and script, and the waitlist's logo. */
export function contentPolicy(waitlist: Waitlist | undefined, framers: string[]): string {
  const logo = waitlist?.logo_url ? [new URL(waitlist.logo_url).origin] : [];
  return [
    "default-src 'none'",
    "base-uri 'none'",
    `img-src ${inPolicy(['data:', ...logo])}`,
    `style-src ${STYLE_SOURCE} ${sourceOf(accentStyle(waitlist))}`,
    `script-src ${SCRIPT_SOURCE}`,
    `frame-ancestors ${inPolicy(["'self'", ...framers])}`,
  ].join('; ');
}

/** @param links For under the card. */
export function page(waitlist: Waitlist | undefined, content: Html, links?: Html): string {
  const { name, logo_url, privacy_url } = waitlist ?? {};
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="${logo_url ?? 'data:,'}" />
        <title>${name ?? 'Waitlist'}</title>
        ${name && html`<meta property="og:title" content="${name}" />`}
        ${waitlist?.description && html`<meta property="og:description" content="${waitlist.description}" />`}
        ${new Html(`<style>${STYLE}</style><style>${accentStyle(waitlist)}</style>`)}
      </head>
      <body>
        ${name && html`<header>${logo_url && html`<img src="${logo_url}" alt="" />`}<span class="list">${name}</span></header>`}
        <main>${content}</main>
        <footer>${links} ${privacy_url && html`<a href="${privacy_url}">Privacy</a>`}</footer>
      </body>
    </html>`.source;
}

/** The shape of every page that has one thing to say. */
export function notice(name: keyof typeof ICONS, title: string, text: Html | string, action?: Html | false): Html {
  return html`${icon(name)}
    <h1>${title}</h1>
    <p>${text}</p>
    ${action}`;
}

export function postButton(url: string, label: string, style: 'first' | 'second' = 'first'): Html {
  return html`<form method="post" action="${url}"><button class="${style}">${label}</button></form>`;
}
