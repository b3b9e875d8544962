import { Controller, Post } from '@nestjs/common';
import { type Operator, OperatorToken, type RequestContext } from '@ropeline/auth';
import { Context, Endpoint } from '@ropeline/platform';
import { z } from 'zod';

@Controller('v1/admin/token')
export class OperatorTokenController {
  constructor(private readonly operatorToken: OperatorToken) {}

  @Post()
  @Endpoint({
    id: 'admin.token.reset',
    summary: "Replace the operator's token",
    description: 'The old one stops working. A token set by `ROPELINE_ADMIN_TOKEN` can be changed only there.',
    access: 'operator',
    creates: true,
    revealsSecret: true,
    returns: z.object({ token: z.string().describe('Shown only this once.') }).meta({ id: 'OperatorToken' }),
  })
  reset(@Context() context: RequestContext<Operator>) {
    return this.operatorToken.replace(context);
  }
}
