import { Body, Controller, Post } from '@nestjs/common';
import type { Operator, RequestContext } from '@ropeline/auth';
import { email, timestamp } from '@ropeline/fields';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import { z } from 'zod';
import { OperatorLinks } from './operator-links';

const requestSchema = z.strictObject({
  member: email.optional().describe("A member's address. Default: the link stands for a key with every scope."),
});

@Controller('v1/admin/workspaces/:id/sign-in-link')
export class SignInLinkController {
  constructor(private readonly links: OperatorLinks) {}

  @Post()
  @Endpoint({
    id: 'admin.workspaces.signInLink',
    summary: 'Make a link into the dashboard, for someone who is locked out',
    description:
      'It works once, within a day, and opens this workspace alone. Where it is to stand for a key and none with every scope is left, one is made.',
    access: 'operator',
    example: {},
    creates: true,
    revealsSecret: true,
    returns: z.object({ url: z.string(), expires_at: timestamp }).meta({ id: 'SignInLink' }),
  })
  create(
    @Context() context: RequestContext<Operator>,
    @PathParam('id') id: string,
    @Body({ schema: requestSchema }) { member }: z.output<typeof requestSchema>,
  ) {
    return this.links.create(context, id, member);
  }
}
