import type { FastifyInstance } from 'fastify';
import { AppError } from '../errors.ts';

/** A worker listens only for its probes and metrics. */
export function refuseRequests(app: FastifyInstance): void {
  app.addHook('onRequest', async ({ routeOptions: { url = '' } }) => {
    if (url.startsWith('/health/') || url === '/metrics') return;
    throw new AppError(
      'UNAVAILABLE',
      'This is a worker. Requests go to a process whose UPHELD_ROLE is api or all.',
    );
  });
}
