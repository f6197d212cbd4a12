import { AppError } from '@upheld/platform/core';
import type { FastifyInstance } from 'fastify';
import type { Callers } from '../auth/callers.ts';
import type { Broadcasts } from '../services/broadcasts.ts';
import { Stream } from './stream.ts';

// Proxies commonly drop a connection after 30 or 60 silent seconds.
export const HEARTBEAT_MS = 20_000;
export const MAX_STREAMS_OF_SESSION = 20;

/** Serves `GET /events`, and gives the streams that are open on this gateway. */
export function serveLive(
  app: FastifyInstance,
  callers: Callers,
  broadcasts: Broadcasts,
  stopping: AbortSignal,
): ReadonlySet<Stream> {
  const streams = new Set<Stream>();
  let closing = false;

  // A page comes back by itself, to another replica if there is one.
  const endStreams = (): void => {
    closing = true;
    for (const stream of streams) stream.end();
  };
  stopping.addEventListener('abort', endStreams);
  app.addHook('preClose', async () => endStreams());

  app.get('/events', { exposeHeadRoute: false }, async (request, reply) => {
    const identify = () => callers.principalOf(request, { passive: true });
    const user = await identify();
    if (!user.sessionId) throw new AppError('UNAUTHENTICATED', 'Sign in to get live updates.');
    if (closing) throw new AppError('UNAVAILABLE', 'Upheld is restarting. Try again in a moment.');
    const others = [...streams].filter((stream) => stream.user.sessionId === user.sessionId);
    if (others.length >= MAX_STREAMS_OF_SESSION) {
      throw new AppError('RATE_LIMITED', 'Too many windows are open for live updates. Close some.');
    }

    const response = reply.hijack().raw;
    if (response.closed) return;
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      // Or nginx would hold the events back.
      'x-accel-buffering': 'no',
      // Kept alive after the stream's end, the connection would hold up a shutdown.
      connection: 'close',
    });

    const stream = new Stream(user, response, identify);
    streams.add(stream);
    // Without NATS no change is heard, so pages fall back to reading again at each beat.
    const heartbeat = setInterval(() => (broadcasts.heard ? stream.beat() : stream.catchUp()), HEARTBEAT_MS);
    response.once('close', () => {
      clearInterval(heartbeat);
      streams.delete(stream);
    });
    stream.catchUp();
  });

  return streams;
}
