import { Injectable } from '@nestjs/common';
import { PublicUrl } from '@ropeline/platform';

/** Addresses in the dashboard. What matters is in the fragment, which reaches no server and no log. */
@Injectable()
export class DashboardUrls {
  constructor(private readonly publicUrl: PublicUrl) {}

  /** @param next The page that it opens. Default: the overview. */
  signIn(token: string, workspaceId?: string, next?: 'plans'): string {
    const rest = `${workspaceId ? `&workspace=${workspaceId}` : ''}${next ? `&next=${next}` : ''}`;
    return `${this.publicUrl.origin}/#code=${token}${rest}`;
  }

  /** @param path Such as `/plans`. */
  page(path: string, workspaceId: string): string {
    return `${this.publicUrl.origin}/#${path}?workspace=${workspaceId}`;
  }
}
