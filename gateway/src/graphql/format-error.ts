import { isErrorCode } from '@upheld/platform/core';
import type { GraphQLFormattedError } from 'graphql';

const REQUEST_FAULTS = [
  'GRAPHQL_PARSE_FAILED',
  'GRAPHQL_VALIDATION_FAILED',
  'BAD_REQUEST',
  'OPERATION_RESOLUTION_FAILURE',
];

/** Keeps to the documented codes, and leaves out which service answered. */
export function formatError({
  message,
  path,
  locations,
  extensions,
}: GraphQLFormattedError): GraphQLFormattedError {
  const given = extensions?.code;
  const fallback = REQUEST_FAULTS.includes(String(given)) ? 'BAD_USER_INPUT' : 'INTERNAL_SERVER_ERROR';
  return { message, path, locations, extensions: { code: isErrorCode(given) ? given : fallback } };
}
