import { ApolloGateway } from '@apollo/gateway';
import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import { isErrorCode, toAppError, type ServiceName } from '@upheld/platform/core';
import { log, measureOperations } from '@upheld/platform/process';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { readFileSync } from 'node:fs';
import { sayWhenToRetry } from '../auth/api-tokens.ts';
import type { Callers } from '../auth/callers.ts';
import type { Services } from '../services/services.ts';
import { ServiceSource, type Context } from './data-source.ts';
import { limitRules, MAX_BODY_BYTES, MAX_TOKENS } from './limits.ts';

const SUPERGRAPH = new URL('../../generated/supergraph.graphql', import.meta.url);
const REQUEST_FAULTS = [
  'GRAPHQL_PARSE_FAILED',
  'GRAPHQL_VALIDATION_FAILED',
  'BAD_REQUEST',
  'OPERATION_RESOLUTION_FAILURE',
];

/** Keeps to the documented codes, and leaves out which service answered. */
function formatError({ message, path, locations, extensions }: GraphQLFormattedError): GraphQLFormattedError {
  const given = extensions?.code;
  const fallback = REQUEST_FAULTS.includes(String(given)) ? 'BAD_USER_INPUT' : 'INTERNAL_SERVER_ERROR';
  return { message, path, locations, extensions: { code: isErrorCode(given) ? given : fallback } };
}

export async function serveGraphQL(
  app: FastifyInstance,
  services: Services,
  callers: Callers,
): Promise<void> {
  // Read by the gateway when it starts. Nothing is sent to an outside service.
  process.env.APOLLO_TELEMETRY_DISABLED = 'true';

  const server = new ApolloServer<Context>({
    gateway: new ApolloGateway({
      supergraphSdl: readFileSync(SUPERGRAPH, 'utf8'),
      buildService: ({ name }) => new ServiceSource(name as ServiceName, services),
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

  const context = async (request: FastifyRequest, reply: FastifyReply): Promise<Context> => {
    reply.header('cache-control', 'no-store');
    try {
      const principal = await callers.principalOf(request);
      return { principal, changeSession: (token) => callers.changeSession(request, reply, token) };
    } catch (error) {
      sayWhenToRetry(reply, error);
      const { code, message, status } = toAppError(error);
      throw new GraphQLError(message, { extensions: { code, http: { status } } });
    }
  };
  app.post('/graphql', { bodyLimit: MAX_BODY_BYTES }, fastifyApolloHandler(server, { context }));
}
