import type { FastifyInstance } from 'fastify';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Server, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { endsWithin, patienceMs, type StopSettings } from '../service/stopping.ts';
import { log } from '../telemetry/log.ts';

/** On a 408, it says that the request was not acted on, and so may be sent again whatever it does. */
export const UNREAD_HEADER = 'x-upheld-unread';

const FAREWELL = `HTTP/1.1 408 Request Timeout\r\n${UNREAD_HEADER}: closing\r\nconnection: close\r\ncontent-length: 0\r\n\r\n`;
const LINGER_MS = 500;

export interface TrafficSettings extends StopSettings {
  UPHELD_REQUESTS_PER_CONNECTION?: number;
}

interface Connection {
  running: number;
  served: number;
}

const isStillSending = ({ complete, headers }: IncomingMessage): boolean =>
  !complete && ('transfer-encoding' in headers || Number(headers['content-length']) > 0);

/** Serves `/health/serving`, and takes a server out of use without failing a request. */
export class Traffic {
  private readonly connections = new Map<Socket, Connection>();
  private readonly closer = new AbortController();
  private draining = false;

  /** Aborted when the server stops listening. An answer that has no end of its own must end then. */
  readonly closing = this.closer.signal;

  /** `prepare` must succeed once before the process says that it serves. */
  constructor(
    private readonly app: FastifyInstance,
    private readonly settings: TrafficSettings,
    prepare?: () => Promise<unknown>,
  ) {
    app.server.on('connection', (socket: Socket) => {
      this.connections.set(socket, { running: 0, served: 0 });
      socket.once('close', () => this.connections.delete(socket));
    });
    app.server.prependListener('request', (request, response) => this.count(request, response));

    app.addHook('onRequest', (request, reply, done) => {
      if (!request.raw.socket.writableEnded) return done();
      // It crossed the farewell, which told its sender that it would not be acted on.
      reply.hijack();
      request.raw.resume();
    });
    app.addHook('onSend', ({ raw }, reply, payload, done) => {
      // Closing a connection on which the caller still writes would lose them the answer.
      if (this.isSpent(raw.socket) && !isStillSending(raw)) reply.header('connection', 'close');
      done(null, payload);
    });

    let prepared = !prepare;
    app.get('/health/serving', async (_request, reply) => {
      prepared ||= await Promise.resolve(prepare?.()).then(
        () => true,
        () => false,
      );
      const status = this.draining ? 'draining' : prepared ? 'serving' : 'starting';
      return reply.status(status === 'serving' ? 200 : 503).send({ status });
    });
  }

  /** Says that it no longer serves, and goes on serving for as long as balancers need to hear of that. */
  async drain(): Promise<void> {
    this.draining = true;
    await sleep(1000 * this.settings.UPHELD_DRAIN_SECONDS);
  }

  /** Stops listening, and resolves once the requests under way are answered, or have been cut off. */
  async close(): Promise<void> {
    this.draining = true;
    // HTTP's own `close` resets idle connections, and a request that meets a reset cannot tell it from a crash.
    const closed = new Promise((resolve) => Server.prototype.close.call(this.app.server, resolve));
    this.closer.abort();
    for (const [socket, { running }] of this.connections) if (running === 0) this.dismiss(socket);

    if (await endsWithin(patienceMs(this.settings), closed)) return;
    log.warn(
      { connections: this.connections.size },
      'Requests outlasted UPHELD_STOP_SECONDS, and were cut off',
    );
    for (const socket of this.connections.keys()) socket.destroy();
  }

  private count({ socket }: IncomingMessage, response: ServerResponse): void {
    const connection = this.connections.get(socket);
    if (!connection) return;
    connection.running++;
    connection.served++;
    response.once('close', () => {
      if (--connection.running === 0 && this.closing.aborted) this.dismiss(socket);
    });
  }

  /** A balancer chooses a replica for each connection, so one that lasted for ever would never try a new replica. */
  private isSpent(socket: Socket): boolean {
    const served = this.connections.get(socket)?.served ?? 0;
    return this.draining || served >= (this.settings.UPHELD_REQUESTS_PER_CONNECTION ?? Infinity);
  }

  private dismiss(socket: Socket): void {
    if (socket.writable) socket.end(FAREWELL, () => setTimeout(() => socket.destroy(), LINGER_MS).unref());
  }
}
