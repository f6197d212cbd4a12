import { AppError, toAppError } from '@upheld/platform/core';
import { log } from '@upheld/platform/process';
import type { FastifyError, FastifyInstance } from 'fastify';
import { TryLater } from '../load/admission.ts';

function failureOf(error: FastifyError, bodyLimit: number): AppError {
  const status = error.statusCode ?? 500;
  if (status >= 500) return toAppError(error);
  const message =
    status === 413 ? `The request is over the limit of ${bodyLimit / 2 ** 20} MB.` : error.message;
  return new AppError(status === 404 ? 'NOT_FOUND' : 'BAD_USER_INPUT', message, { status });
}

/** Every failure is JSON: in GraphQL's shape on its route, and `{ code, message }` elsewhere. */
export function answerErrors(app: FastifyInstance): void {
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { code, message, status } = failureOf(error, request.routeOptions.bodyLimit);
    if (status === 500) log.error({ err: error }, 'A request failed');
    if (error instanceof TryLater) reply.header('retry-after', error.seconds);
    const body =
      request.routeOptions.url === '/graphql'
        ? { errors: [{ message, extensions: { code } }] }
        : { code, message };
    return reply.status(status).type('application/json').send(body);
  });
}
