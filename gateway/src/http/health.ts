import { ANONYMOUS, type ServiceName } from '@upheld/platform/core';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../services/services.ts';

export function serveHealth(app: FastifyInstance, services: Services): void {
  const isReady = (service: ServiceName): Promise<boolean> =>
    services
      .json({ service, method: 'GET', path: '/health/ready', principal: ANONYMOUS, timeoutMs: 3000 })
      .then(
        ({ status }) => status === 200,
        () => false,
      );

  app.get('/health/live', async () => ({ status: 'live' }));

  app.get('/health/ready', async (_request, reply) => {
    const states = await Promise.all(
      services.known.map(async (name) => [name, await isReady(name)] as const),
    );
    const ready = states.every(([, state]) => state);
    return reply
      .status(ready ? 200 : 503)
      .send({ status: ready ? 'ready' : 'not ready', services: Object.fromEntries(states) });
  });
}
