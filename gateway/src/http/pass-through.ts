import { AppError, SERVICES, type Principal, type ServiceName } from '@upheld/platform/core';
import { collectBehind } from '@upheld/platform/process';
import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from 'fastify';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { Callers } from '../auth/callers.ts';
import type { ServiceRequest, Services } from '../services/services.ts';
import { discardBody, relayBody, tooLarge } from './request-body.ts';

type Owner = ServiceName | ((caller: Principal) => ServiceName);

// The operator's files come from the server's own disk, and must import while the scanner is down.
export const importsOwner = ({ kind }: Principal): ServiceName =>
  kind === 'operator' ? 'rostering' : 'documents';

const FILE_ROUTES: [method: HTTPMethods, url: string, owner: Owner, maxUploadMb?: number][] = [
  ['POST', '/files/imports', importsOwner, 100],
  ['GET', '/files/runs/:id', 'rostering'],
  ['GET', '/files/templates/:file', 'rostering'],
  ['GET', '/files/reports/:file', 'logging'],
  ['GET', '/files/my-records.zip', 'logging'],
  ['GET', '/files/analytics.csv', 'logging'],
  ['GET', '/files/packets/:file', 'logging'],
  ['GET', '/signing-keys', 'logging'],
  ['GET', '/files/audit.csv', 'identity'],
  ['POST', '/files/avatar', 'identity', 10],
  ['GET', '/files/avatar', 'identity'],
  ['GET', '/files/records/:file', 'rostering'],
  ['POST', '/files/recordings', 'transcription', 25],
  ['GET', '/files/recordings/:id', 'transcription'],
  ['POST', '/files/documents', 'documents', 100],
  ['GET', '/files/documents/:id', 'documents'],
  ['GET', '/files/documents/:id/thumbnail', 'documents'],
  ['GET', '/files/shares/:ticket', 'documents'],
  ['POST', '/files/uploads', 'documents'],
  ['HEAD', '/files/uploads/:id', 'documents'],
  ['PATCH', '/files/uploads/:id', 'documents', 100],
  ['DELETE', '/files/uploads/:id', 'documents'],
];
const TUS_HEADERS = ['tus-resumable', 'upload-length', 'upload-offset', 'upload-metadata'];
const REQUEST_HEADERS = ['range', 'upload-defer-length', ...TUS_HEADERS];
const ANSWER_HEADERS = [
  'content-type',
  'content-length',
  'content-disposition',
  'retry-after',
  'accept-ranges',
  'content-range',
  'location',
  'tus-version',
  'tus-extension',
  'tus-max-size',
  'upload-expires',
  ...TUS_HEADERS,
];
// Should a browser ever show a stored file as a page, it runs nothing and is not of this origin.
const SANDBOX = "default-src 'none'; frame-ancestors 'none'; sandbox";

const pick = (headers: IncomingHttpHeaders, names: string[]): Record<string, string> =>
  Object.fromEntries(names.filter((name) => name in headers).map((name) => [name, String(headers[name])]));

/** Streams files and the operator's requests to the service that owns them. The service checks the caller. */
export function servePassThrough(app: FastifyInstance, services: Services, callers: Callers): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));
  app.addHook('onSend', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    // Asked for an upload's offset, tus clients wait at a 423, and start from nothing at any other failure.
    if (request.method === 'HEAD' && reply.statusCode >= 500) reply.status(423);
    // Closing a connection on which the caller still writes would lose them the answer.
    if (!reply.raw.shouldKeepAlive) await discardBody(request.raw);
  });

  function upload(
    call: ServiceRequest,
    body: IncomingMessage,
    reply: FastifyReply,
    maxMb: number,
  ): Promise<IncomingMessage> {
    const { outgoing, answer } = services.open(call);
    relayBody(body, reply.raw, outgoing, maxMb);
    return answer;
  }

  function ask(call: ServiceRequest, { raw }: FastifyReply): Promise<IncomingMessage> {
    const left = new AbortController();
    raw.once('close', () => raw.writableFinished || left.abort());
    return services.send({ ...call, signal: left.signal });
  }

  async function forward(
    request: FastifyRequest,
    reply: FastifyReply,
    owner: Owner,
    path: string,
    maxMb: number = 1,
  ): Promise<void> {
    const { method, raw } = request;
    if (Number(request.headers['content-length']) > maxMb * 2 ** 20) throw tooLarge(maxMb);

    const principal = await callers.admit(request, reply);
    const hasBody = method === 'POST' || method === 'PATCH';
    const call: ServiceRequest = {
      service: typeof owner === 'string' ? owner : owner(principal),
      method,
      path,
      principal,
      headers: {
        ...pick(request.headers, hasBody ? ['content-length', ...REQUEST_HEADERS] : REQUEST_HEADERS),
        ...(hasBody && { 'content-type': 'application/octet-stream' }),
      },
      // A rebuild says nothing until it is done.
      timeoutMs: principal.kind === 'operator' ? 0 : undefined,
    };

    const response = await (hasBody ? upload(call, raw, reply, maxMb) : ask(call, reply));
    // Half a file must never look like a whole one.
    response.once('error', () => reply.raw.destroy());
    if (method === 'GET') reply.header('content-security-policy', SANDBOX);
    await reply
      .status(response.statusCode ?? 502)
      .headers(pick(response.headers, ANSWER_HEADERS))
      .send(collectBehind(response));
  }

  for (const [method, url, owner, maxMb] of FILE_ROUTES) {
    app.route({
      method,
      url,
      exposeHeadRoute: false,
      handler: (request, reply) => forward(request, reply, owner, request.url, maxMb),
    });
  }
  for (const service of SERVICES) {
    app.route({
      method: ['GET', 'POST'],
      url: `/operator/${service}/*`,
      exposeHeadRoute: false,
      handler: (request: FastifyRequest<{ Params: { '*': string } }>, reply) => {
        const path = request.params['*'];
        if (!/^[\w/-]+$/.test(path)) throw new AppError('NOT_FOUND', 'There is no such route.');
        return forward(request, reply, service, `/operator/${path}`);
      },
    });
  }
}
