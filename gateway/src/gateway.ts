import cookie from '@fastify/cookie';
import { Clock } from '@upheld/platform/core';
import { beginTraces, Traffic } from '@upheld/platform/process';
import Fastify, { type FastifyInstance } from 'fastify';
import { Callers } from './auth/callers.ts';
import { serveSingleSignOn } from './auth/single-sign-on.ts';
import { serveGraphQL } from './graphql/route.ts';
import { answerErrors } from './http/errors.ts';
import { serveHealth } from './http/health.ts';
import { servePassThrough } from './http/pass-through.ts';
import { servePush } from './http/push.ts';
import { secure } from './http/security.ts';
import { serveWebApp } from './http/web-app.ts';
import { listen } from './live/listen.ts';
import { serveLive } from './live/route.ts';
import { Broadcasts } from './services/broadcasts.ts';
import { Services } from './services/services.ts';
import type { Settings } from './settings.ts';
import { serveStatus } from './status/route.ts';

export const createServer = ({ UPHELD_TRUSTED_PROXIES: proxies }: Settings): FastifyInstance =>
  Fastify({ forceCloseConnections: 'idle', trustProxy: proxies ?? false });

export async function buildGateway(app: FastifyInstance, settings: Settings): Promise<Traffic> {
  // It does not ask the services: one of them being down must not take the gateway out of rotation.
  const traffic = new Traffic(app, settings);
  const services = new Services(settings);
  const callers = new Callers(settings, services);
  const broadcasts = new Broadcasts(settings);
  app.addHook('onClose', () => broadcasts.close());

  beginTraces(app);
  answerErrors(app);
  await secure(app, settings);
  await app.register(cookie);

  serveHealth(app, services);
  serveStatus(app, services, callers, new Clock(settings.UPHELD_CLOCK_FILE));
  listen(broadcasts, callers, serveLive(app, callers, broadcasts, traffic.closing));
  serveSingleSignOn(app, settings, services, callers);
  await serveGraphQL(app, services, callers);
  await app.register(async (scope) => servePassThrough(scope, services, callers));
  await app.register((scope) => servePush(scope, services, callers));
  await serveWebApp(app);
  return traffic;
}
