import { ALL_CAPS, type Cap, CAPS, describeCap, PLAN_CATEGORIES } from '@ropeline/plans';
import { Html, html } from '@ropeline/platform';
import { describePeriod } from '@ropeline/throttler';
import type { ListedCatalogue } from './plan.schemas';

type Plan = ListedCatalogue['plans'][number];

export const PRICING_STYLE = `
:root { color-scheme: light dark; --soft: light-dark(#5a6172, #9fa6b6); --line: light-dark(#e2e5eb, #2a2f3b); --accent: light-dark(#4453d8, #9aa6ff) }
body { margin: 0; background: light-dark(#f7f8fa, #0e1015); color: light-dark(#171a21, #edeff4); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 1080px; margin: 0 auto; padding: 56px 16px }
h1 { margin: 0; font-size: 32px; letter-spacing: -.02em }
h1, main > p { text-align: center }
main > p, li { color: var(--soft) }
a { color: var(--accent) }
.plans { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 330px)); justify-content: center; gap: 20px; margin: 36px 0 }
section { display: flex; flex-direction: column; padding: 24px; border: 1px solid var(--line); border-radius: 12px; background: light-dark(#fff, #161920) }
h2 { margin: 0; font-size: 16px }
.price { margin: 4px 0 0; font-size: 26px; font-weight: 650; letter-spacing: -.02em }
ul { flex: 1; margin: 16px 0 20px; padding: 16px 0 0; border-top: 1px solid var(--line); list-style: none }
li + li { margin-top: 6px }
section a { padding: 9px; border-radius: 8px; background: var(--accent); color: light-dark(#fff, #10132b); font-weight: 600; text-align: center; text-decoration: none }
`;

/** @param plans Those that a stranger can have. */
export function pricingPage(plans: Plan[], isSignUpOpen: boolean): string {
  const cappedAnywhere = ALL_CAPS.filter((cap) => plans.some((plan) => plan[cap] !== undefined));
  const card = (plan: Plan) =>
    html`<section>
      <h2>${titleOf(plan)}</h2>
      <p class="price">${plan.stripe_price ? (plan.price?.label ?? 'Price at checkout') : 'Free'}</p>
      <ul>
        ${limitsOf(plan, cappedAnywhere).map((line) => html`<li>${line}</li>`)}
      </ul>
      <a href="./#/${plan.stripe_price ? 'plans' : isSignUpOpen ? 'sign-up' : ''}"
        >${plan.stripe_price ? `Choose ${titleOf(plan)}` : isSignUpOpen ? 'Start for free' : 'Sign in'}</a
      >
    </section>`;
  // prettier-ignore
  const style = html`<style>${new Html(PRICING_STYLE)}</style>`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>Pricing · Ropeline</title>
        ${style}
      </head>
      <body>
        <main>
          <h1>Pricing</h1>
          <p>An upgrade holds at once. If you cancel, you keep all your data.</p>
          <div class="plans">${plans.map(card)}</div>
          <p><a href="./">Dashboard</a> · <a href="docs">API reference</a></p>
        </main>
      </body>
    </html>`.source;
}

function titleOf({ name }: Plan): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]/g, ' ');
}

function limitsOf(plan: Plan, caps: Cap[]): string[] {
  const enforced = Object.values(plan.policies).filter(({ mode }) => mode === 'enforce');
  const requests = enforced.map(({ limit, scope, categories, ...policy }) => {
    const to = categories.length < PLAN_CATEGORIES.length ? ` to ${categories.join(', ')}` : '';
    if (limit === 0) return `No requests${to}`;
    return `${limit.toLocaleString('en')} requests ${describePeriod(policy)}${to}${scope === 'key' ? ', for each key' : ''}`;
  });
  return [
    ...requests,
    ...caps.map((cap) => (plan[cap] === undefined ? `Any number of ${CAPS[cap]}` : describeCap(cap, plan[cap]))),
    ...(plan.max_keys === undefined ? [] : [`${plan.max_keys} API ${plan.max_keys === 1 ? 'key' : 'keys'}`]),
  ];
}
