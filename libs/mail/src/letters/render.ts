import { type Html, html } from '@ropeline/platform';
import { DEFAULT_ACCENT, inkOn } from './colors';
import type { Brand, Letter, Link } from './letter';

const OWN_BRAND: Brand = { name: 'Ropeline' };
const FONT = '-apple-system,Segoe UI,Roboto,Helvetica,Arial,sans-serif';
const [PAGE, LINE, INK, SOFT] = ['#f4f4f6', '#e2e3e8', '#1b1d22', '#5c616d'];

/** Without the punctuation that ends its sentence. */
const WEB_ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)'])/;

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function render(subject: string, letter: Letter): { text: string; html: string } {
  return { text: asText(subject, letter), html: asHtml(subject, letter).source.replace(/\n\s*/g, ' ') };
}

function paragraphsOf(body: string): string[] {
  return body.split(/\n\s*\n/).flatMap((paragraph) => paragraph.trim() || []);
}

function footerLinks({ unsubscribeUrl, privacyUrl }: Letter): Link[] {
  return [
    ...(unsubscribeUrl ? [{ label: 'Unsubscribe', url: unsubscribeUrl }] : []),
    ...(privacyUrl ? [{ label: 'Privacy', url: privacyUrl }] : []),
  ];
}

function asText(subject: string, letter: Letter): string {
  const { brand = OWN_BRAND, heading = subject, highlight, body, button, footer } = letter;
  const ending = ['-- ', brand.name, footer ?? [], footerLinks(letter).map(({ label, url }) => `${label}: ${url}`)];
  const blocks = [
    heading,
    highlight ? `${highlight.label}: ${highlight.value}` : [],
    paragraphsOf(body),
    button ? `${button.label}:\n${button.url}` : [],
    ending.flat().join('\n'),
  ];
  return `${blocks.flat().join('\n\n')}\n`;
}

/** Tables and inline styles, which are all that every mail program keeps. */
function asHtml(subject: string, letter: Letter): Html {
  const { brand = OWN_BRAND, heading = subject, highlight, body, button, footer } = letter;
  const { name, logoUrl, accent = DEFAULT_ACCENT } = brand;
  const links = footerLinks(letter).map(
    ({ label, url }, index) => html`${index > 0 && ' · '}<a href="${url}" style="color:${SOFT}">${label}</a>`,
  );
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${subject}</title>
      </head>
      <body style="margin:0;padding:32px 12px;background:${PAGE}">
        <table
          role="presentation"
          align="center"
          width="520"
          cellpadding="0"
          cellspacing="0"
          style="width:100%;max-width:520px;table-layout:fixed;font:16px/1.55 ${FONT};color:${INK};word-wrap:break-word"
        >
          <tr>
            <td style="padding:0 4px 16px;font-size:17px;font-weight:700">
              ${
                logoUrl &&
                html`<img
                  src="${logoUrl}"
                  alt=""
                  height="32"
                  style="max-width:180px;margin-right:8px;vertical-align:middle"
                />`
              }
              <span style="vertical-align:middle">${name}</span>
            </td>
          </tr>
          <tr>
            <td
              style="padding:32px 28px 16px;background:#fff;border-top:4px solid ${accent};border-radius:4px 4px 12px 12px"
            >
              <h1 style="margin:0 0 20px;font-size:24px;line-height:1.25">${heading}</h1>
              ${
                highlight &&
                html`<p style="margin:0 0 20px;padding:16px;background:${PAGE};border-radius:10px;text-align:center">
                  <span style="font-size:14px;color:${SOFT}">${highlight.label}</span><br />
                  <b style="font-size:40px;line-height:1.2">${highlight.value}</b>
                </p>`
              }
              ${paragraphsOf(body).map(paragraph)} ${button && buttonOf(button, accent)}
            </td>
          </tr>
          <tr>
            <td style="padding:16px 4px;font-size:13px;color:${SOFT}">${footer && html`${footer}<br />`}${links}</td>
          </tr>
        </table>
      </body>
    </html>`;
}

/** One that is only a web address is there to be copied, so it gets a box. */
function paragraph(text: string): Html {
  const pieces = text.split(WEB_ADDRESS);
  const box = pieces[1] === text && `;padding:12px 14px;border:1px solid ${LINE};border-radius:8px;font-size:14px`;
  const content = pieces.map((piece, index) =>
    index % 2 === 1
      ? html`<a href="${piece}" style="color:${INK};word-break:break-all">${piece}</a>`
      : piece.split('\n').map((line, number) => html`${number > 0 && html`<br />`}${line}`),
  );
  return html`<p style="margin:0 0 16px${box}">${content}</p>`;
}

function buttonOf({ label, url }: Link, accent: string): Html {
  return html`<table role="presentation" cellpadding="0" cellspacing="0" style="margin:24px 0 16px">
    <tr>
      <td style="background:${accent};border-radius:8px;mso-padding-alt:13px 24px">
        <a
          href="${url}"
          style="display:block;padding:13px 24px;color:${inkOn(accent)};font-weight:600;text-decoration:none"
          >${label}</a
        >
      </td>
    </tr>
  </table>`;
}
