import type { ApolloServerPlugin } from '@apollo/server';
import { unwrapResolverError } from '@apollo/server/errors';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloFederationDriver, type ApolloFederationDriverConfig } from '@nestjs/apollo';
import type { DynamicModule } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import type { FastifyRequest } from 'fastify';
import type { GraphQLError, GraphQLFormattedError } from 'graphql';
import type { GraphQLContext } from '../access/current-call.ts';
import type { AccessRules } from '../access/rules.ts';
import { toAppError } from '../errors.ts';
import { measureOperations } from '../telemetry/graphql-operations.ts';
import { log } from '../telemetry/log.ts';
import { protect } from './protect.ts';
import { scalars } from './scalars.ts';

/** An error with no path is about the request itself, such as a wrong variable, and is shown as it is. */
function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  if (!formatted.path) return formatted;
  const { code, message } = toAppError(unwrapResolverError(error));
  return { message, path: formatted.path, extensions: { code } };
}

function noteError({ call }: GraphQLContext, error: GraphQLError): void {
  if (!error.path) return;
  const failure = toAppError(unwrapResolverError(error));
  call.failed(failure);
  if (failure.status >= 500)
    log.error({ err: failure, requestId: call.principal.requestId }, 'A resolver failed');
}

const noteErrors: ApolloServerPlugin<GraphQLContext> = {
  requestDidStart: async () => ({
    didEncounterErrors: async ({ contextValue, errors }) =>
      errors.forEach((error) => noteError(contextValue, error)),
  }),
};

export function subgraphModule(typeDefs: string, rules: AccessRules): DynamicModule {
  return GraphQLModule.forRoot<ApolloFederationDriverConfig>({
    driver: ApolloFederationDriver,
    typeDefs,
    resolvers: Object.fromEntries(
      Object.entries(scalars).filter(([name]) => typeDefs.includes(`scalar ${name}\n`)),
    ),
    transformSchema: (schema) => protect(schema, rules),
    context: ({ call }: FastifyRequest): GraphQLContext => ({ call }),
    formatError,
    autoTransformHttpErrors: false,
    includeStacktraceInErrorResponses: false,
    graphiql: false,
    plugins: [
      noteErrors,
      measureOperations(),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
}
