import {
  BookOpen,
  Building2,
  Contact,
  Gauge,
  KeyRound,
  Layers,
  ListOrdered,
  LogOut,
  type LucideIcon,
  ShieldCheck,
  Webhook,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { KeysPage } from './keys/keys-page';
import { LeadsPage } from './leads/leads-page';
import { WorkspacesPage } from './operator/workspaces-page';
import { PlansPage } from './plans/plans-page';
import { PrivacyPage } from './privacy/privacy-page';
import { type Environment, type Scope, useWorkbench } from './session/session';
import { OverviewPage } from './usage/overview-page';
import { WaitlistsPage } from './waitlists/waitlists-page';
import { WebhooksPage } from './webhooks/webhooks-page';

interface Section {
  path: string;
  name: string;
  Icon: LucideIcon;
  Page: ComponentType;
  /** Absent where everyone may look. */
  needs?: Scope | Scope[] | 'operator';
}

const SECTIONS: Section[] = [
  { path: '/overview', name: 'Overview', Icon: Gauge, Page: OverviewPage },
  { path: '/workspaces', name: 'Workspaces', Icon: Building2, Page: WorkspacesPage, needs: 'operator' },
  { path: '/leads', name: 'Leads', Icon: Contact, Page: LeadsPage, needs: 'leads:read' },
  { path: '/waitlists', name: 'Waitlists', Icon: ListOrdered, Page: WaitlistsPage, needs: 'subscribers:read' },
  {
    path: '/privacy',
    name: 'Privacy',
    Icon: ShieldCheck,
    Page: PrivacyPage,
    needs: ['leads:read', 'subscribers:read'],
  },
  { path: '/keys', name: 'Keys', Icon: KeyRound, Page: KeysPage, needs: 'account:read' },
  { path: '/webhooks', name: 'Webhooks', Icon: Webhook, Page: WebhooksPage, needs: 'account:read' },
  { path: '/plans', name: 'Plans', Icon: Layers, Page: PlansPage },
];

export function Shell({
  onSwitch,
  onSignOut,
}: {
  onSwitch: (environment: Environment) => void;
  onSignOut: () => void;
}) {
  const { session, environment, can } = useWorkbench();
  const [location] = useLocation();
  const sections = SECTIONS.filter(
    ({ needs }) => !needs || (needs === 'operator' ? session.role === 'operator' : [needs].flat().every(can)),
  );

  return (
    <div className="shell">
      <header>
        <p className="brand">{session.role === 'key' ? session.workspace : 'Operator'}</p>
        <nav aria-label="Sections">
          {sections.map(({ path, name, Icon }) => (
            <Link key={path} href={path} aria-current={location.startsWith(path) ? 'page' : undefined}>
              <Icon /> {name}
            </Link>
          ))}
        </nav>
        <div className="account">
          {session.role === 'key' && session.environment === 'production' && (
            <label className="check soft">
              <input
                type="checkbox"
                checked={environment === 'sandbox'}
                onChange={({ target }) => onSwitch(target.checked ? 'sandbox' : 'production')}
              />
              Sandbox
            </label>
          )}
          <a href="docs">
            <BookOpen /> API reference
          </a>
          <button onClick={onSignOut}>
            <LogOut /> Sign out
          </button>
        </div>
      </header>
      <main key={environment}>
        {environment === 'sandbox' && (
          <p className="notice warn">You are in the sandbox. Its data and limits are apart from production’s.</p>
        )}
        <Switch>
          {sections.map(({ path, Page }) => (
            <Route key={path} path={`${path}/:id?`}>
              <Page />
            </Route>
          ))}
          <Redirect to="/overview" replace />
        </Switch>
      </main>
    </div>
  );
}
