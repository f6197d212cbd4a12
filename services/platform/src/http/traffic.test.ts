import { expect, it } from '@jest/globals';
import Fastify from 'fastify';
import { Traffic } from './traffic.ts';

it('leaves rotation first, then finishes the request in hand, then refuses connections', async () => {
  const app = Fastify();
  const traffic = new Traffic(app, { UPHELD_DRAIN_SECONDS: 0, UPHELD_STOP_SECONDS: 60 });
  const [arrived, released] = [Promise.withResolvers(), Promise.withResolvers()];
  app.get('/slow', () => (arrived.resolve(), released.promise));
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  const serving = async () => (await fetch(`${url}/health/serving`)).status;

  expect(await serving()).toBe(200);
  const slow = fetch(`${url}/slow`);
  await arrived.promise;
  await traffic.drain();
  expect(await serving()).toBe(503);

  const closed = traffic.close();
  released.resolve('done');
  expect(await (await slow).text()).toBe('done');
  await closed;
  await expect(serving()).rejects.toThrow('fetch failed');
  await app.close();
});
