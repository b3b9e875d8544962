import {
  createHashHistory,
  createRootRoute,
  createRoute,
  createRouter,
  Navigate,
  retainSearchParams,
  type Router,
  type RouterHistory,
} from '@tanstack/react-router';
import type { ComponentType } from 'react';
import type { Address } from './components/address';
import { lazily } from './components/lazily';
import { Loading } from './components/loaded';
import { SessionGate } from './session/session-gate';
import { PageFailure } from './shell/page-failure';

const root = createRootRoute({
  component: SessionGate,
  validateSearch: (search: Record<string, unknown>) => search as Address,
  search: { middlewares: [retainSearchParams<Address>(['workspace', 'sandbox'])] },
});

/** A page's code is loaded when it is first shown. Another record is another page, with none of the last one's state. */
function page<Path extends string>(path: Path, load: () => Promise<ComponentType>) {
  const component = lazily(load);
  return createRoute({ getParentRoute: () => root, path, component, remountDeps: ({ params }) => params });
}

// Apart from `addChildren`, whose parameter would make TypeScript infer `any` for each path.
const pages = [
  page('/overview', async () => (await import('./usage/overview-page')).OverviewPage),
  page('/workspaces', async () => (await import('./operator/workspaces-page')).WorkspacesPage),
  page('/workspaces/$id', async () => (await import('./operator/workspace-page')).WorkspacePage),
  page('/workspaces/$id/$tab', async () => (await import('./operator/workspace-page')).WorkspacePage),
  page('/leads', async () => (await import('./leads/leads-page')).LeadsPage),
  page('/leads/$id', async () => (await import('./leads/lead-page')).LeadPage),
  page('/waitlists', async () => (await import('./waitlists/waitlists-page')).WaitlistsPage),
  page('/waitlists/$key', async () => (await import('./waitlists/subscribers-page')).SubscribersPage),
  page('/waitlists/$key/statistics', async () => (await import('./waitlists/statistics-page')).StatisticsPage),
  page('/waitlists/$key/settings', async () => (await import('./waitlists/settings-page')).SettingsPage),
  page('/waitlists/$key/subscribers/$id', async () => (await import('./waitlists/subscriber-page')).SubscriberPage),
  page('/waitlists/$key/mails', async () => (await import('./waitlists/mails-page')).WaitlistMailsPage),
  page('/mail', async () => (await import('./mail/mails-page')).MailsPage),
  page('/mail/suppressions', async () => (await import('./mail/suppressions-page')).SuppressionsPage),
  page('/imports', async () => (await import('./imports/imports-page')).ImportsPage),
  page('/imports/new', async () => (await import('./imports/new-import-page')).NewImportPage),
  page('/imports/$id', async () => (await import('./imports/import-page')).ImportPage),
  page('/privacy', async () => (await import('./privacy/privacy-page')).PrivacyPage),
  page('/keys', async () => (await import('./keys/keys-page')).KeysPage),
  page('/keys/$id', async () => (await import('./keys/key-page')).KeyPage),
  page('/requests', async () => (await import('./requests/requests-page')).RequestsPage),
  page('/members', async () => (await import('./members/members-page')).MembersPage),
  page('/audit', async () => (await import('./audit/audit-page')).AuditPage),
  page('/account', async () => (await import('./session/account-page')).AccountPage),
  page('/webhooks', async () => (await import('./webhooks/webhooks-page')).WebhooksPage),
  page('/webhooks/$id', async () => (await import('./webhooks/webhook-page')).WebhookPage),
  page('/plans', async () => (await import('./plans/plans-page')).PlansPage),
  page('/billing', async () => (await import('./billing/billing-page')).BillingPage),
  createRoute({ getParentRoute: () => root, path: '/', component: GoHome }),
  // The gate shows it to whoever may sign up.
  createRoute({ getParentRoute: () => root, path: '/sign-up', component: GoHome }),
];
function GoHome() {
  return <Navigate to="/overview" replace />;
}

const routeTree = root.addChildren(pages);

/** The router numbers its entries, to undo a move that was refused. An address that is pasted in makes one with no number. */
function numberedHashHistory(): RouterHistory {
  const replaceUnseen = history.replaceState.bind(history);
  // First, so that it runs before the router's own listener.
  addEventListener('popstate', () => {
    if (!history.state) replaceUnseen({ __TSR_index: routerHistory.location.state.__TSR_index + 1 }, '');
  });
  const routerHistory = createHashHistory();
  return routerHistory;
}

export function makeRouter(): Router<typeof routeTree> {
  return createRouter({
    routeTree,
    // In the fragment, so that it works under any path, and a search for a person reaches no proxy's log as a page.
    history: numberedHashHistory(),
    // The router would read `search=123` as a number.
    parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
    stringifySearch(search: Address) {
      const filled = Object.entries(search).filter((entry): entry is [string, string] => Boolean(entry[1]));
      return filled.length > 0 ? `?${new URLSearchParams(filled).toString()}` : '';
    },
    scrollRestoration: true,
    defaultPendingComponent: Loading,
    defaultPendingMinMs: 0,
    defaultErrorComponent: () => <PageFailure />,
    defaultNotFoundComponent: () => <PageFailure reason="There is no such page." />,
  });
}

declare module '@tanstack/react-router' {
  interface Register {
    router: Router<typeof routeTree>;
  }

  interface HistoryState {
    /** The address of the list from which a record was opened. */
    list?: Address;
  }
}
