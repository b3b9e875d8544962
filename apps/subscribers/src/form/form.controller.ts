import { Controller, Get, HttpCode, Options, Post, Req, Res } from '@nestjs/common';
import { ApiError, parse } from '@ropeline/errors';
import { Mailer } from '@ropeline/mail';
import { Keyless } from '@ropeline/platform';
import { clientAddress } from '@ropeline/throttler';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { withParameters } from '../subscribers/links';
import { SubscribersService } from '../subscribers/subscribers.service';
import { type View, viewSchema, ViewsService } from '../views/views.service';
import { domainOf, networkOf } from '../waitlists/visitor';
import type { Waitlist } from '../waitlists/waitlist.entity';
import { FormAccess, SEE_OTHER, wantsPage } from './form-access';
import { FormSignUps, type OwnPlace } from './form-sign-ups';
import { closedPage, formPage, fullPage, repeatPage } from './pages/form-pages';
import { answersToKeep, fieldsOf, HONEYPOT, readSubmission, textOf } from './submission';

const CLEAR_PIXEL = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');

/** The hosted form, and what a landing page may post without a key. */
@Controller('s/:key')
export class FormController {
  constructor(
    private readonly access: FormAccess,
    private readonly signUps: FormSignUps,
    private readonly subscribers: SubscribersService,
    private readonly views: ViewsService,
    private readonly mailer: Mailer,
  ) {}

  @Get()
  @Keyless(FormAccess)
  async show(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    const waitlist = this.access.waitlistOf(request);
    const token = this.access.rememberedToken(request);
    const statusUrl = token && (await this.subscribers.findByToken(waitlist, token))?.status_url;
    if (waitlist.closed) return this.access.asPage(reply, closedPage(waitlist, statusUrl));
    if (await this.signUps.isFull(waitlist)) return this.access.asPage(reply, fullPage(waitlist, statusUrl));

    const [ref, referring_domain] = [refInLink(request), domainOf(request.headers.referer) ?? undefined];
    // Someone who comes back for their place is not weighing whether to join.
    if (request.method === 'GET' && !statusUrl) await this.countView(request, { metadata: { referring_domain, ref } });
    const isReferred = await this.signUps.isFriends(waitlist, ref);
    return this.access.asPage(reply, formPage(waitlist, { ref, referring_domain, isReferred, statusUrl }));
  }

  @Post()
  @Keyless(FormAccess)
  async submit(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<unknown> {
    const waitlist = this.access.waitlistOf(request);
    const fields = fieldsOf(request.body);
    // A bot is answered as a repeat is, and learns nothing.
    if (fields[HONEYPOT]) return this.answer(reply, waitlist, undefined);

    const submission = readSubmission(fields, refInLink(request));
    const sender = { address: clientAddress(request), rememberedToken: this.access.rememberedToken(request) };
    const result = await this.signUps.signUp(this.access.contextOf(request), waitlist, submission, sender);
    if (!(result instanceof ApiError)) return this.answer(reply, waitlist, result);

    if (!wantsPage(request)) throw result;
    const { path } = result.detailsOf('VALIDATION_FAILED')!.fields[0]!;
    const state = {
      email: textOf(submission.email),
      name: textOf(submission.name),
      answers: answersToKeep(submission),
      ref: submission.ref,
      fault: { path, message: result.message },
    };
    return reply.code(400).send(this.access.asPage(reply, formPage(waitlist, state)));
  }

  @Post('view')
  @HttpCode(200)
  @Keyless(FormAccess)
  async logView(@Req() request: FastifyRequest): Promise<object> {
    return { success: true, data: await this.countView(request, parse(viewSchema, request.body ?? {})) };
  }

  /** For a landing page's `noscript`, so that those visitors count as well as their sign-ups. */
  @Get('view.gif')
  @Keyless(FormAccess)
  async pixel(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<unknown> {
    if (request.method === 'GET') await this.countView(request, { metadata: { ref: refInLink(request) } });
    return reply.type('image/gif').send(CLEAR_PIXEL);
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

  private async countView(request: FastifyRequest, { visitor_id, metadata }: View): Promise<object> {
    const waitlist = this.access.waitlistOf(request);
    const referring_domain =
      textOf(metadata?.referring_domain) ?? (await this.signUps.sourceIn(waitlist, textOf(metadata?.ref)));
    const view = { visitor_id: visitor_id || visitorOf(request), metadata: { referring_domain } };
    return this.views.logOn(this.access.contextOf(request), waitlist, view);
  }

  private answer(reply: FastifyReply, waitlist: Waitlist, place: OwnPlace | undefined): unknown {
    if (!wantsPage(reply.request)) {
      const {
        is_new_sign_up = false,
        email,
        status,
        position,
        points,
        referral_code,
        referral_url,
        status_url,
      } = place ?? {};
      const data = { is_new_sign_up, email, status, position, points, referral_code, referral_url, status_url };
      return reply.code(is_new_sign_up ? 201 : 200).send({ success: true, data });
    }
    if (place) this.access.remember(reply, place.statusToken);
    // Only their own page lets someone who has unsubscribed come back.
    if (waitlist.redirect_url && place?.status !== 'unsubscribed')
      return reply.redirect(withParameters(waitlist.redirect_url, newsOf(place)), SEE_OTHER);
    return place
      ? reply.redirect(place.status_url, SEE_OTHER)
      : reply.code(200).send(this.access.asPage(reply, repeatPage(waitlist, this.mailer.isConfigured)));
  }
}

/** For the query of the owner's own page. */
function newsOf(place: OwnPlace | undefined): Record<string, string> {
  return {
    ...(place?.position && { position: String(place.position), referral_code: place.referral_code }),
    ...(place?.status === 'pending' && { pending: 'true' }),
    ...(!place?.is_new_sign_up && { repeat: 'true' }),
  };
}

/** A plain form cannot copy `ref` from its page's address, but the browser can send that address along. */
function refInLink({ query, headers }: FastifyRequest): string | undefined {
  return textOf(fieldsOf(query).ref) ?? textOf(URL.parse(headers.referer ?? '')?.searchParams.get('ref'));
}

/** Without a cookie or a script, this is as near as a visitor can be told. */
function visitorOf(request: FastifyRequest): string {
  return `${networkOf(clientAddress(request))} ${request.headers['user-agent']}`;
}
