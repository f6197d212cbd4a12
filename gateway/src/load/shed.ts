import type { FastifyInstance } from 'fastify';
import { tooBusy } from './admission.ts';

const REQUESTS = 512;
const BYTES = 64 * 2 ** 20;

/** Bounds the gateway's memory: it refuses a GraphQL request before it reads the body, or asks who sent it. */
export function shedLoad(app: FastifyInstance, maxBodyBytes: number): void {
  let [requests, bytes] = [0, 0];
  app.addHook('onRequest', ({ headers }, { raw }, done) => {
    const size = Math.min(Number(headers['content-length'] ?? maxBodyBytes), maxBodyBytes);
    // Large bodies cannot use up the room of the small ones that people send.
    if (requests >= REQUESTS || (size > BYTES / REQUESTS && bytes + size > BYTES)) return done(tooBusy());
    requests += 1;
    bytes += size;
    raw.once('close', () => {
      requests -= 1;
      bytes -= size;
    });
    done();
  });
}
