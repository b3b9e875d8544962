import type { Caller } from '@ropeline/throttler';

const MARK = '/dashboard';

/**
 * Who the dashboard's reads are charged to: the same plan, with counters of its own. So people can look around while their key
 * is out of quota, and a script that borrows the cookie gains one more plan's worth at most.
 */
export function dashboardCaller(caller: Caller): Caller {
  return { ...caller, key: caller.key + MARK, workspace: caller.workspace && caller.workspace + MARK };
}

export function workspaceOf({ workspace = '' }: Caller): string {
  return workspace.replace(MARK, '');
}

/** Whether it draws on its workspace's own counters, and not on those for the dashboard's reads. */
export function isOwnQuota({ key }: Caller): boolean {
  return !key.endsWith(MARK);
}

/** Its reads, or the writes of a workspace's members. */
export function isDashboardCaller({ key, workspace }: Caller): boolean {
  return key.endsWith(MARK) || key === workspace;
}
