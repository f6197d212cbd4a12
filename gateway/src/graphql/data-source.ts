import type { GraphQLDataSource, GraphQLDataSourceProcessOptions } from '@apollo/gateway';
import { SESSION_HEADER, toAppError, type Principal, type ServiceName } from '@upheld/platform/core';
import type { FormattedExecutionResult } from 'graphql';
import { isQuery } from '../services/retry.ts';
import type { Services } from '../services/services.ts';

export interface Context {
  principal: Principal;
  changeSession(token: string): void;
}

/** Sends one step of a query plan to a service, as the caller. */
export class ServiceSource implements GraphQLDataSource {
  constructor(
    private readonly service: ServiceName,
    private readonly services: Services,
  ) {}

  async process({ request, context }: GraphQLDataSourceProcessOptions): Promise<FormattedExecutionResult> {
    const { principal, changeSession } = context as Context;
    const { query, variables, operationName } = request;
    try {
      const { headers, body } = await this.services.json<FormattedExecutionResult>(
        { service: this.service, method: 'POST', path: '/graphql', principal, repeatable: isQuery(query) },
        { query, variables, operationName },
      );
      const session = headers[SESSION_HEADER];
      if (this.service === 'identity' && typeof session === 'string') changeSession(session);
      if (!body.errors && body.data === undefined) throw new Error(`${this.service} gave no GraphQL answer`);
      return body;
    } catch (error) {
      const { code, message } = toAppError(error);
      return { errors: [{ message, extensions: { code } }] };
    }
  }
}
