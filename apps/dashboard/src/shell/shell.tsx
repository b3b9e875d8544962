import { Burger, NativeSelect, NavLink, Switch } from '@mantine/core';
import { Link, Outlet, useBlocker, useLocation, useMatches, useNavigate } from '@tanstack/react-router';
import { BookOpen, CircleUser, LogOut } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useAction } from '../components/action';
import { closeDialogs, mayDiscard } from '../components/dialog';
import { Notice } from '../components/page';
import { reportFailure } from '../components/problem';
import { unsavedWork } from '../components/unsaved';
import { type Person, signOut } from '../session/session';
import { useWorkbench } from '../session/workbench';
import { PageFailure } from './page-failure';
import { SECTIONS } from './sections';

export function Shell() {
  const workbench = useWorkbench();
  const { session, environment } = workbench;
  const pathname = useLocation({ select: (location) => location.pathname });
  // The address changes a moment before the page does.
  const shownPath = useMatches({ select: (matches) => matches.at(-1)?.pathname ?? '' });
  const section = SECTIONS.find(({ path }) => shownPath.startsWith(path));
  const sections = SECTIONS.filter(({ isOpenTo }) => isOpenTo(workbench));
  const [isMenuOpen, setMenuOpen] = useState(false);
  const main = useRef<HTMLElement>(null);

  // Every way in leads to the overview, which only an owner's role may see.
  const landing = section?.path === '/overview' && !section.isOpenTo(workbench) ? sections[0]?.path : undefined;
  const navigate = useNavigate();
  useEffect(() => {
    if (landing) void navigate({ to: landing, replace: true });
  }, [landing, navigate]);

  useBlocker(LEAVING);
  useEffect(() => {
    // A keyboard carries on in the new page, as it would after a full load.
    main.current?.focus({ preventScroll: true });
    setMenuOpen(false);
    return closeDialogs;
  }, [pathname]);

  return (
    <div className="shell">
      <header data-open={isMenuOpen || undefined}>
        <div className="top">
          <p className="brand">{session.role === 'operator' ? 'Operator' : session.workspace}</p>
          <Burger
            size="sm"
            aria-label="Menu"
            aria-expanded={isMenuOpen}
            opened={isMenuOpen}
            onClick={() => setMenuOpen(!isMenuOpen)}
          />
        </div>
        {session.role === 'member' && session.person.memberships.length > 1 && (
          <WorkspaceChoice person={session.person} current={session.workspace_id} />
        )}
        <nav aria-label="Sections">
          {sections.map(({ path, name, Icon }) => (
            <NavLink
              key={path}
              component={Link}
              to={path}
              label={name}
              leftSection={<Icon />}
              onClick={() => setMenuOpen(false)}
            />
          ))}
        </nav>
        <Account home={section?.path ?? '/overview'} />
      </header>
      <main ref={main} tabIndex={-1}>
        {environment === 'sandbox' && (
          <Notice tone="warn">You are in the sandbox. Its data and limits are apart from production’s.</Notice>
        )}
        {!section || section.isOpenTo(workbench) ? (
          <Outlet />
        ) : landing ? null : (
          <PageFailure
            reason={`${session.role === 'member' ? 'Your role' : 'The key or token that you signed in with'} has no access to it.`}
          />
        )}
      </main>
    </div>
  );
}

function WorkspaceChoice({ person, current }: { person: Person; current: string }) {
  const navigate = useNavigate();
  return (
    <NativeSelect
      aria-label="Workspace"
      value={current}
      data={person.memberships.map(({ workspace, workspace_id: value, has_joined }) => ({
        value,
        label: has_joined || value === current ? workspace : `${workspace} (invited)`,
      }))}
      onChange={({ target }) =>
        void navigate({ to: '/overview', search: { workspace: target.value, sandbox: undefined } })
      }
    />
  );
}

type Place = { pathname: string; search: { workspace?: string; sandbox?: string } };
const pageOf = ({ pathname, search }: Place) => [pathname, search.workspace, search.sandbox].join();

/** For `useBlocker`: leaving or reloading asks first, where work would be lost. */
export const LEAVING = {
  shouldBlockFn: async ({ current, next }: { current: Place; next: Place }) =>
    pageOf(current) !== pageOf(next) && !(await mayDiscard(unsavedWork())),
  enableBeforeUnload: () => unsavedWork().length > 0,
};

/** @param home Where a change of environment leads, since the open record is not in the other one. */
function Account({ home }: { home: (typeof SECTIONS)[number]['path'] }) {
  const { session, environment } = useWorkbench();
  const navigate = useNavigate();
  const leave = useAction({ run: signOut, onError: reportFailure });

  async function askAndSignOut() {
    if (!(await mayDiscard(unsavedWork()))) return;
    await navigate({ to: '/overview', ignoreBlocker: true });
    leave.start();
  }

  return (
    <div className="account">
      {session.role !== 'operator' && session.environment === 'production' && (
        <Switch
          label="Sandbox"
          size="xs"
          checked={environment === 'sandbox'}
          onChange={({ target }) =>
            void navigate({ to: home, search: { sandbox: target.checked ? 'true' : undefined } })
          }
        />
      )}
      <NavLink href="docs" target="_blank" label="API reference" leftSection={<BookOpen />} />
      {session.role === 'member' && (
        <NavLink component={Link} to="/account" label="Your account" leftSection={<CircleUser />} />
      )}
      <NavLink component="button" label="Sign out" leftSection={<LogOut />} onClick={() => void askAndSignOut()} />
    </div>
  );
}
