import { ApolloGateway } from '@apollo/gateway';
import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import { toAppError, type Principal, type ServiceName } from '@upheld/platform/core';
import { countOperation, log, measureOperations } from '@upheld/platform/process';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { readFileSync } from 'node:fs';
import type { Callers } from '../auth/callers.ts';
import { shedLoad } from '../load/shed.ts';
import type { Services } from '../services/services.ts';
import { ServiceSource, type Context } from './data-source.ts';
import { formatError } from './format-error.ts';
import { limitRules, MAX_BODY_BYTES, MAX_TOKENS } from './limits.ts';
import { Shortcuts } from './shortcuts.ts';

const SUPERGRAPH = new URL('../../generated/supergraph.graphql', import.meta.url);

export async function serveGraphQL(
  app: FastifyInstance,
  services: Services,
  callers: Callers,
): Promise<void> {
  // Read by the gateway when it starts. Nothing is sent to an outside service.
  process.env.APOLLO_TELEMETRY_DISABLED = 'true';

  const shortcuts = new Shortcuts(services);
  const server = new ApolloServer<Context>({
    gateway: new ApolloGateway({
      supergraphSdl: readFileSync(SUPERGRAPH, 'utf8'),
      buildService: ({ name }) => new ServiceSource(name as ServiceName, services),
      experimental_didResolveQueryPlan: shortcuts.learn,
      logger: log,
    }),
    logger: log,
    introspection: true,
    persistedQueries: false,
    validationRules: limitRules,
    parseOptions: { maxTokens: MAX_TOKENS },
    formatError,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    plugins: [
      measureOperations(),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await server.start();
  app.addHook('onClose', () => server.stop());

  const principals = new WeakMap<FastifyRequest, Principal>();
  const apollo = fastifyApolloHandler(server, {
    context: async (request, reply): Promise<Context> => ({
      principal: principals.get(request) as Principal,
      changeSession: (token) => callers.changeSession(request, reply, token),
    }),
  });

  await app.register(async (scope) => {
    shedLoad(scope, MAX_BODY_BYTES);
    scope.post('/graphql', { bodyLimit: MAX_BODY_BYTES }, async function (request, reply) {
      reply.header('cache-control', 'no-store');
      const principal = await callers.admit(request, reply).catch((error: unknown) => {
        countOperation('query', '__unadmitted', toAppError(error).code);
        throw error;
      });
      const direct = await shortcuts.answer(request.body, principal);
      if (direct)
        return reply.status(direct.status).type('application/json; charset=utf-8').send(direct.text);
      principals.set(request, principal);
      return apollo.call(this, request, reply);
    });
  });
}
