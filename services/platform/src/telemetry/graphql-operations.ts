import type { ApolloServerPlugin, BaseContext, GraphQLRequestContextWillSendResponse } from '@apollo/server';
import { OperationTypeNode, type FormattedExecutionResult, type OperationDefinitionNode } from 'graphql';
import { countOperation } from './operations.ts';
import { fieldOutcome, outcomeOf, rootFields } from './root-fields.ts';

// It begins as no field of the schema may.
const INVALID = '__invalid';

// Apollo keeps each document that it has validated, so a repeated query is read once.
const known = new WeakMap<OperationDefinitionNode, Map<string, string>>();

function count(request: GraphQLRequestContextWillSendResponse<BaseContext>, ms: number): void {
  const { document, operation, response } = request;
  if (response.body.kind !== 'single') return;
  const result = response.body.singleResult;
  // Apollo names the operation only after validation, which is what bounds the names of its fields.
  if (!document || !operation || operation.operation === OperationTypeNode.SUBSCRIPTION)
    return countOperation('query', INVALID, outcomeOf(result.errors ?? []));

  let fields = known.get(operation);
  if (!fields) known.set(operation, (fields = rootFields(document, operation)));
  countFields(operation.operation, fields, result, ms);
}

/** With no `result`, all of them succeeded. */
export function countFields(
  kind: 'query' | 'mutation',
  fields: Map<string, string>,
  result: FormattedExecutionResult | undefined,
  ms: number,
): void {
  for (const [key, name] of fields) {
    const outcome = name !== '__typename' && (result ? fieldOutcome(key, result) : 'OK');
    if (outcome) countOperation(kind, name, outcome, ms);
  }
}

/** Counts each root field of a request under its name in the schema, with the time of the whole request. */
export function measureOperations<Context extends BaseContext>(): ApolloServerPlugin<Context> {
  return {
    async requestDidStart() {
      const start = performance.now();
      return { willSendResponse: async (request) => count(request, performance.now() - start) };
    },
  };
}
