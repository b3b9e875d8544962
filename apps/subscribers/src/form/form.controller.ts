import { Controller, Get, HttpCode, Options, Post, Req, Res } from '@nestjs/common';
import { ApiError, parse } from '@ropeline/errors';
import { Keyless } from '@ropeline/platform';
import { clientAddress } from '@ropeline/throttler';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { withParameters } from '../subscribers/links';
import type { SignedUp } from '../subscribers/subscriber.schemas';
import { SubscribersService } from '../subscribers/subscribers.service';
import { viewSchema, ViewsService } from '../views/views.service';
import { domainOf, networkOf } from '../waitlists/visitor';
import type { Waitlist } from '../waitlists/waitlist.entity';
import { FormAccess, wantsPage } from './form-access';
import { formPage, repeatPage } from './pages';
import { fieldsOf, HONEYPOT, readSubmission, textOf } from './submission';

const SEE_OTHER = 303;

/** The hosted form, and what a landing page may post without a key. */
@Controller('s/:key')
export class FormController {
  constructor(
    private readonly access: FormAccess,
    private readonly subscribers: SubscribersService,
    private readonly views: ViewsService,
  ) {}

  @Get()
  @Keyless(FormAccess)
  async show(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    const waitlist = this.access.waitlistOf(request);
    const referring_domain = domainOf(request.headers.referer) ?? undefined;
    if (request.method === 'GET')
      await this.views.logOn(this.access.contextOf(request), waitlist, {
        visitor_id: visitorOf(request),
        metadata: { referring_domain },
      });
    return this.access.asPage(reply, formPage(waitlist, { ref: codeInLink(request), referring_domain }));
  }

  @Post()
  @Keyless(FormAccess)
  async submit(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<unknown> {
    const waitlist = this.access.waitlistOf(request);
    const fields = fieldsOf(request.body);
    // A bot is answered as a repeat is, and learns nothing.
    if (fields[HONEYPOT]) return this.answer(reply, waitlist, undefined);

    const newcomer = readSubmission(fields, clientAddress(request), codeInLink(request));
    if (!(newcomer instanceof ApiError)) {
      const signedUp = await this.subscribers.writeOn(this.access.contextOf(request), waitlist, {
        op: 'sign_up',
        data: newcomer,
      });
      return this.answer(reply, waitlist, signedUp.is_new_sign_up ? signedUp : undefined);
    }

    if (!wantsPage(request)) throw newcomer;
    const typed = {
      email: textOf(fields.email),
      name: textOf(fields.name),
      referring_domain: textOf(fields.referring_domain),
    };
    const state = { ...typed, ref: textOf(fields.ref) ?? codeInLink(request), fault: newcomer.message };
    return reply.code(400).send(this.access.asPage(reply, formPage(waitlist, state)));
  }

  @Post('view')
  @HttpCode(200)
  @Keyless(FormAccess)
  async logView(@Req() request: FastifyRequest): Promise<object> {
    const { visitor_id, metadata } = parse(viewSchema, request.body ?? {});
    return {
      success: true,
      data: await this.views.logOn(this.access.contextOf(request), this.access.waitlistOf(request), {
        visitor_id: visitor_id || visitorOf(request),
        metadata,
      }),
    };
  }

  @Options(['', 'view'])
  @Keyless(FormAccess)
  preflight(@Res() reply: FastifyReply): unknown {
    return reply
      .code(204)
      .headers({
        'access-control-allow-methods': 'POST',
        'access-control-allow-headers': 'content-type',
        'access-control-max-age': 600,
      })
      .send();
  }

  /** Anyone can type an address, so only the sign-up that made a subscriber is told anything of them. */
  private answer(reply: FastifyReply, waitlist: Waitlist, created: SignedUp | undefined): unknown {
    if (!wantsPage(reply.request)) {
      const { email, position, points, referral_code, referral_url, status_url } = created ?? {};
      const data = {
        is_new_sign_up: Boolean(created),
        email,
        position,
        points,
        referral_code,
        referral_url,
        status_url,
      };
      return reply.code(created ? 201 : 200).send({ success: true, data });
    }
    if (waitlist.redirect_url) {
      const news: Record<string, string> = created
        ? { position: String(created.position), referral_code: created.referral_code }
        : { repeat: 'true' };
      return reply.redirect(withParameters(waitlist.redirect_url, news), SEE_OTHER);
    }
    return created
      ? reply.redirect(created.status_url, SEE_OTHER)
      : reply.code(200).send(this.access.asPage(reply, repeatPage(waitlist)));
  }
}

/** A plain form cannot copy the code from its page's address, but the browser can send that address along. */
function codeInLink({ query, headers }: FastifyRequest): string | undefined {
  return textOf(fieldsOf(query).ref) ?? textOf(URL.parse(headers.referer ?? '')?.searchParams.get('ref'));
}

/** Without a cookie or a script, this is as near as a visitor can be told. */
function visitorOf(request: FastifyRequest): string {
  return `${networkOf(clientAddress(request))} ${request.headers['user-agent']}`;
}
