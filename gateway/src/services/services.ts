import {
  AppError,
  PRINCIPAL_HEADER,
  SERVICES,
  signPrincipal,
  type Principal,
  type ServiceName,
} from '@upheld/platform/core';
import { traceCall } from '@upheld/platform/process';
import {
  Agent,
  request,
  type ClientRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
} from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { tooBusy, UnderWay } from '../load/admission.ts';
import { addressSetting, type Settings } from '../settings.ts';
import { fateOf, mayRetry, RETRY_WAITS_MS, wasUnread, type Fate } from './retry.ts';

// A replica whose machine is gone refuses nothing, and another may be there.
const CONNECT_MS = 3000;
const AT_ONCE = 320;
// Fewer, so that saves still get through when reads are refused.
const READS_AT_ONCE = 192;

export interface ServiceRequest {
  service: ServiceName;
  method: string;
  path: string;
  principal: Principal;
  headers?: Record<string, string | number>;
  /** How long no byte may pass, either way. Zero waits for ever. */
  timeoutMs?: number;
  /** Whether it does no harm to run it twice. By default, only a GET or HEAD. */
  repeatable?: boolean;
  signal?: AbortSignal;
}

interface Attempt {
  outgoing: ClientRequest;
  answer: Promise<IncomingMessage>;
  fate(): Fate;
}

export interface JsonAnswer<Body> {
  status: number;
  headers: IncomingHttpHeaders;
  body: Body;
}

const unavailable = (service: string, cause: unknown): AppError =>
  new AppError('UNAVAILABLE', `Upheld's ${service} service is not answering. Try again in a moment.`, {
    cause,
  });

/** Calls the services over kept-alive `node:http` connections, which cost far less than `fetch`. */
export class Services {
  // Idle sockets close before a service would close them, so that no request meets a dying one.
  private readonly agent = new Agent({ keepAlive: true, timeout: 30_000 });
  private readonly underWay = new UnderWay();
  private readonly addresses = new Map<ServiceName, URL>();

  constructor(private readonly settings: Settings) {}

  /** Those whose address is set. */
  get known(): ServiceName[] {
    return SERVICES.filter((name) => this.settings[addressSetting(name)]);
  }

  /** The caller writes the body to `outgoing`, and ends it. That cannot be done twice, so it gets a new connection. */
  open(call: ServiceRequest): Pick<Attempt, 'outgoing' | 'answer'> {
    return this.attempt(call, true);
  }

  /** Tries again, on a new connection and so perhaps on another replica, where that cannot do anything twice. */
  async send(call: ServiceRequest, body?: string): Promise<IncomingMessage> {
    const { method, repeatable = method === 'GET' || method === 'HEAD', signal } = call;
    for (let tries = 0; ; tries++) {
      const { outgoing, answer, fate } = this.attempt(call, tries > 0);
      outgoing.end(body);
      try {
        return await answer;
      } catch (error) {
        const waitMs = RETRY_WAITS_MS[tries];
        if (waitMs === undefined || signal?.aborted || !mayRetry(fate(), repeatable)) throw error;
        await sleep(waitMs);
      }
    }
  }

  /** Refused at once while the service has its fill of such requests, so that a slow one holds up no other. */
  async text(call: Omit<ServiceRequest, 'headers'>, body?: object): Promise<JsonAnswer<string>> {
    const { service, path, repeatable = call.method === 'GET' } = call;
    const lane = `${service} ${path}`;
    if (this.underWay.of(lane) >= (repeatable && path === '/graphql' ? READS_AT_ONCE : AT_ONCE))
      throw tooBusy();
    const end = this.underWay.begin(lane);
    try {
      const text = body && JSON.stringify(body);
      const headers = text
        ? { 'content-type': 'application/json', 'content-length': Buffer.byteLength(text) }
        : undefined;
      const response = await this.send({ ...call, headers }, text);
      const answer = await textOf(response).catch((cause: unknown) => {
        throw unavailable(service, cause);
      });
      if (response.statusCode === 503) throw unavailable(service, new Error('The service is not ready'));
      return { status: response.statusCode ?? 0, headers: response.headers, body: answer };
    } finally {
      end();
    }
  }

  async json<Body>(call: Omit<ServiceRequest, 'headers'>, body?: object): Promise<JsonAnswer<Body>> {
    const answer = await this.text(call, body);
    try {
      return { ...answer, body: JSON.parse(answer.body) as Body };
    } catch (error) {
      throw unavailable(call.service, error);
    }
  }

  private attempt(call: ServiceRequest, fresh: boolean): Attempt {
    const { service, method, path, principal, headers, timeoutMs = 120_000, signal } = call;
    const { hostname, port } = this.addressOf(service);
    const outgoing = request({
      agent: !fresh && this.agent,
      signal,
      hostname,
      port,
      method,
      path,
      timeout: timeoutMs,
      headers: {
        ...headers,
        // Or a service that refuses an upload would close the connection before its answer is read.
        connection: 'keep-alive',
        [PRINCIPAL_HEADER]: signPrincipal(this.settings.UPHELD_PRINCIPAL_KEY, principal),
      },
    });
    traceCall(outgoing, service);
    let connected = false;
    let fate: Fate = 'other';
    outgoing.once('socket', (socket) => {
      connected = outgoing.reusedSocket || !socket.pending;
      if (connected) return;
      const timer = setTimeout(() => outgoing.destroy(new Error('No connection was made')), CONNECT_MS);
      socket.once('close', () => clearTimeout(timer));
      socket.once('connect', () => {
        connected = true;
        clearTimeout(timer);
      });
    });
    const answer = new Promise<IncomingMessage>((resolve, reject) => {
      outgoing.on('response', (response) => {
        if (!wasUnread(response)) return resolve(response);
        response.resume();
        fate = 'unsent';
        reject(unavailable(service, new Error('The service is stopping')));
      });
      outgoing.on('timeout', () => outgoing.destroy(new Error('The service timed out')));
      outgoing.on('error', (cause) => {
        if (fate !== 'unsent') fate = fateOf(cause, connected);
        reject(cause instanceof AppError ? cause : unavailable(service, cause));
      });
    });
    return { outgoing, answer, fate: () => fate };
  }

  private addressOf(service: ServiceName): URL {
    let address = this.addresses.get(service);
    if (address) return address;
    const given = this.settings[addressSetting(service)];
    if (!given) throw new AppError('UNAVAILABLE', `Upheld's ${service} service is not set up.`);
    this.addresses.set(service, (address = new URL(given)));
    return address;
  }
}

const textOf = (response: IncomingMessage): Promise<string> =>
  new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    response.on('data', (chunk: Buffer) => chunks.push(chunk));
    response.on('end', () => resolve(Buffer.concat(chunks).toString()));
    response.on('error', reject);
  });
