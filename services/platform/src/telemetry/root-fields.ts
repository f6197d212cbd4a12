import {
  Kind,
  type DocumentNode,
  type FormattedExecutionResult,
  type GraphQLFormattedError,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { isErrorCode } from '../errors.ts';
import type { Outcome } from './operations.ts';

/** The schema's name of each root field, by its key in the answer. The document must be valid. */
export function rootFields(document: DocumentNode, operation: OperationDefinitionNode): Map<string, string> {
  const unread = new Map(
    document.definitions.flatMap((node) =>
      node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node.selectionSet] as const] : [],
    ),
  );
  const fields = new Map<string, string>();
  const read = (set: SelectionSetNode | undefined): void => {
    for (const node of set?.selections ?? []) {
      if (node.kind === Kind.FIELD) fields.set((node.alias ?? node.name).value, node.name.value);
      else if (node.kind === Kind.INLINE_FRAGMENT) read(node.selectionSet);
      else {
        const fragment = unread.get(node.name.value);
        unread.delete(node.name.value);
        read(fragment);
      }
    }
  };
  read(operation.selectionSet);
  return fields;
}

/** Apollo's own codes are all for faults in the request. */
export function outcomeOf(errors: readonly GraphQLFormattedError[]): Outcome {
  const codes = errors.map(({ extensions }) =>
    isErrorCode(extensions?.code) ? extensions.code : 'BAD_USER_INPUT',
  );
  // A refusal in one part of an answer must not hide a fault in another.
  return codes.find((code) => code === 'INTERNAL_SERVER_ERROR' || code === 'UNAVAILABLE') ?? codes[0] ?? 'OK';
}

/** Undefined for a field that a directive skipped. */
export function fieldOutcome(key: string, { data, errors }: FormattedExecutionResult): Outcome | undefined {
  if (!errors) return data && key in data ? 'OK' : undefined;
  if (!data) return outcomeOf(errors);
  if (!(key in data)) return undefined;
  return outcomeOf(errors.filter(({ path }) => !path?.length || path[0] === key));
}
