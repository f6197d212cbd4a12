import type { FastifyInstance } from 'fastify';
import { Call } from '../access/call.ts';
import { ANONYMOUS } from '../access/principal.ts';
import { enforce, ruleFor, type AccessRules } from '../access/rules.ts';
import { enforceScope } from '../access/scope-check.ts';
import { PRINCIPAL_HEADER, verifyPrincipal } from '../access/tokens.ts';
import type { Audit } from '../audit/audit.ts';

const PLATFORM_ROUTES: AccessRules = {
  'GET /health/live': 'anyone',
  'GET /health/ready': 'anyone',
  'GET /health/serving': 'anyone',
  'GET /health/status': ['ADMIN'],
  'GET /metrics': 'anyone',
  // Each field has its own rule.
  'POST /graphql': 'anyone',
  'GET /graphql': [],
  'OPTIONS /graphql': [],
  'POST /operator/rebuild': ['operator'],
  'POST /operator/verify': ['operator'],
  'GET /operator/keys': ['operator'],
  'POST /operator/keys/rewrap': ['operator'],
  'GET /operator/parked': ['operator'],
  'POST /operator/parked/:id/replay': ['operator'],
};

/** Gives each request its `Call`, checks the route's rule before the body is read, and audits the answer. */
export function guardRoutes(
  app: FastifyInstance,
  key: readonly Buffer[],
  own: AccessRules,
  audit: Audit,
): void {
  const rules = { ...PLATFORM_ROUTES, ...own };

  app.addHook('onRoute', ({ method, url }) => {
    for (const name of [method].flat()) ruleFor(rules, `${name} ${url}`);
  });

  app.addHook('onRequest', async (request) => {
    const token = request.headers[PRINCIPAL_HEADER];
    request.call = new Call((typeof token === 'string' && verifyPrincipal(key, token)) || ANONYMOUS);
    if (request.is404) return;

    const route = `${request.method} ${request.routeOptions.url}`;
    if (route !== 'POST /graphql') request.call.actions.add(route);
    const { principal } = request.call;
    if (principal.token) enforceScope(principal.token.scopes, route);
    enforce(ruleFor(rules, route), principal);
  });

  app.addHook('onSend', (request, reply, payload, done) => {
    audit.note(request.call);
    reply.headers(request.call.responseHeaders);
    done(null, payload);
  });
}
