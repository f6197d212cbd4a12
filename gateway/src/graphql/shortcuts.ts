import type { Experimental_DidResolveQueryPlanCallback as PlanListener } from '@apollo/gateway';
import { toAppError, type Principal } from '@upheld/platform/core';
import { countFields, rootFields } from '@upheld/platform/process';
import { OperationTypeNode, type FormattedExecutionResult } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Services } from '../services/services.ts';
import { formatError } from './format-error.ts';

const SERVICE = 'logging';
const INTROSPECTION = /__(schema|type)\b/;

interface Shortcut {
  kind: 'query' | 'mutation';
  fields: Map<string, string>;
}

interface Answer {
  status: number;
  text: string;
}

const keyOf = (query: unknown, operationName: unknown): string =>
  `${String(operationName ?? '')} ${String(query)}`;

/**
 * Once Apollo has validated an operation and planned it as one request to logging, its repeats are sent there as they
 * are, and the answer is passed back unparsed. Apollo would execute the query a second time over that answer, which
 * doubles the cost of a teacher's day. Only the plan is remembered, and never an answer.
 */
export class Shortcuts {
  private readonly known = new LRUCache<string, Shortcut>({
    max: 500,
    maxSize: 2 ** 22,
    sizeCalculation: (_, key) => key.length,
  });

  constructor(private readonly services: Services) {}

  readonly learn: PlanListener = ({ queryPlan: { node }, requestContext }) => {
    const { source, request, document, operation } = requestContext;
    if (node?.kind !== 'Fetch' || node.serviceName !== SERVICE || INTROSPECTION.test(source)) return;
    const kind = operation.operation === OperationTypeNode.MUTATION ? 'mutation' : 'query';
    this.known.set(keyOf(source, request.operationName), { kind, fields: rootFields(document, operation) });
  };

  /** Undefined if Apollo must answer, in which case nothing has been run. */
  async answer(body: unknown, principal: Principal): Promise<Answer | undefined> {
    const { query, variables, operationName } = (body ?? {}) as Record<string, unknown>;
    const key = keyOf(query, operationName);
    const shortcut = typeof query === 'string' ? this.known.get(key) : undefined;
    if (!shortcut) return undefined;

    const { kind, fields } = shortcut;
    const began = performance.now();
    let result: FormattedExecutionResult;
    try {
      const { status, body: text } = await this.services.text(
        { service: SERVICE, method: 'POST', path: '/graphql', principal, repeatable: kind === 'query' },
        { query, variables, operationName },
      );
      // The service found fault with the request, and Apollo words that as it always does.
      if (status === 400) return undefined;
      // Errors would come first.
      if (text.startsWith('{"data":')) {
        countFields(kind, fields, undefined, performance.now() - began);
        return { status, text };
      }
      result = JSON.parse(text) as FormattedExecutionResult;
      if (!result.errors) throw new Error(`${SERVICE} gave no GraphQL answer`);
    } catch (error) {
      const { code, message } = toAppError(error);
      result = { errors: [{ message, extensions: { code } }], data: null };
    }
    countFields(kind, fields, result, performance.now() - began);
    return { status: 200, text: JSON.stringify({ ...result, errors: result.errors?.map(formatError) }) };
  }
}
