import { Injectable } from '@nestjs/common';
import { PublicUrl } from '@ropeline/platform';

/** Addresses in the dashboard. What matters is in the fragment, which reaches no server and no log. */
@Injectable()
export class DashboardUrls {
  constructor(private readonly publicUrl: PublicUrl) {}

  signIn(token: string, workspaceId?: string): string {
    return `${this.publicUrl.origin}/#code=${token}${workspaceId ? `&workspace=${workspaceId}` : ''}`;
  }

  /** @param path Such as `/plans`. */
  page(path: string, workspaceId: string): string {
    return `${this.publicUrl.origin}/#${path}?workspace=${workspaceId}`;
  }
}
