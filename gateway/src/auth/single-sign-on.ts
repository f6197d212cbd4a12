import { SESSION_HEADER } from '@upheld/platform/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '../services/services.ts';
import { hasSecureCookies, type Settings } from '../settings.ts';
import type { Callers } from './callers.ts';

type Request = FastifyRequest<{ Params: { provider: string } }>;

interface Answer {
  location?: string;
  flow?: string;
  refusal?: string;
  session?: string;
}

/** The two ends of a browser's trip to a provider. Identity does the rest. */
export function serveSingleSignOn(
  app: FastifyInstance,
  settings: Settings,
  services: Services,
  callers: Callers,
): void {
  const secure = hasSecureCookies(settings);
  const cookieName = secure ? '__Host-upheld_sso' : `upheld_sso_${settings.PORT}`;
  const cookie = { path: '/', httpOnly: true, sameSite: 'lax', secure } as const;

  /** A person is looking at this page, so every failure leads back to the sign-in form. */
  async function ask(request: Request, path: string, fields: object): Promise<Answer> {
    try {
      const principal = await callers.principalOf(request);
      const { status, headers, body } = await services.json<Answer>(
        { service: 'identity', method: 'POST', path, principal },
        { provider: request.params.provider, ...fields },
      );
      if (status !== 200) return { refusal: 'failed' };
      return { ...body, session: headers[SESSION_HEADER]?.toString() };
    } catch {
      return { refusal: 'failed' };
    }
  }

  const go = (reply: FastifyReply, location: string): FastifyReply =>
    reply.header('cache-control', 'no-store').redirect(location, 303);

  app.get('/sso/:provider', { exposeHeadRoute: false }, async (request: Request, reply) => {
    // A made-up Host leads nowhere: a provider returns only to the addresses that are registered with it.
    const base = settings.UPHELD_PUBLIC_URL ?? `http://${request.host}`;
    const redirectUri = URL.parse(`/sso/${encodeURIComponent(request.params.provider)}/callback`, base)?.href;
    const { location, flow, refusal } = await ask(request, '/sso/start', { redirectUri });
    if (!location || !flow) return go(reply, `/auth?sso=${refusal}`);
    return go(reply.setCookie(cookieName, flow, { ...cookie, maxAge: 600 }), location);
  });

  app.get('/sso/:provider/callback', { exposeHeadRoute: false }, async (request: Request, reply) => {
    const { session, refusal } = await ask(request, '/sso/finish', {
      flow: request.cookies[cookieName] ?? '',
      query: new URL(request.url, 'http://gateway').search,
    });
    reply.clearCookie(cookieName, cookie);
    if (!session) return go(reply, `/auth?sso=${refusal}`);
    callers.changeSession(request, reply, session);
    // It asks for the code if one is owed, and otherwise leads to the home page.
    return go(reply, '/auth');
  });
}
