import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { ClientRequest } from 'node:http';
import { PRINCIPAL_HEADER, verifyPrincipal } from '../access/tokens.ts';
import { AppError } from '../errors.ts';
import type { ServiceConfig } from '../service/config.ts';
import type { Span, SpanOptions } from './recorder.ts';
import { currentTrace, enter, isTracing, joinTrace, startSpan } from './spans.ts';
import { parseTraceparent, TRACEPARENT } from './traceparent.ts';

// Probes, the web app's files, and the stream of live updates, which stays open for hours.
const UNTRACED = /^\/(health\/|metrics$|events$|\*$|$)/;

/** Begins a trace for each request. A caller's `traceparent` is ignored: it could choose to be recorded. */
export function beginTraces(app: FastifyInstance): void {
  traceRequests(app, (_request, reply, name, options) => {
    const span = startSpan(name, options);
    if (span) reply.header('x-trace-id', span.place.traceId);
    return span;
  });
}

/** Carries on the gateway's traces. Only a request that it has signed is believed. */
export function continueTraces(app: FastifyInstance, { settings }: ServiceConfig): void {
  traceRequests(app, (request, reply, name, options) => {
    const { [TRACEPARENT]: parent, [PRINCIPAL_HEADER]: token } = request.headers;
    if (!parseTraceparent(parent) || !verifyPrincipal(settings.UPHELD_PRINCIPAL_KEY, String(token)))
      return undefined;
    const span = joinTrace(String(parent), name, options);
    // These are the schema's own names. The name of an operation is the caller's, and could be anything.
    reply.raw.once('close', () => span?.set({ 'upheld.operations': [...(request.call?.actions ?? [])] }));
    return span;
  });
}

function traceRequests(
  app: FastifyInstance,
  spanOf: (
    request: FastifyRequest,
    reply: FastifyReply,
    name: string,
    options: SpanOptions,
  ) => Span | undefined,
): void {
  if (!isTracing()) return;
  app.addHook('onRequest', (request, reply, done) => {
    // The route's pattern, because a URL may hold a share's ticket, a sign-in's code or a file's name.
    const route = request.routeOptions.url;
    if (!route || UNTRACED.test(route)) return done();
    const attributes = { 'http.request.method': request.method, 'http.route': route };
    const span = spanOf(request, reply, `${request.method} ${route}`, { kind: 'SERVER', attributes });
    if (span) reply.raw.once('close', () => end(span, reply.raw.headersSent ? reply.statusCode : undefined));
    enter(span, done);
  });
}

/** For a request of the gateway to a service, before any of it is sent. */
export function traceCall(outgoing: ClientRequest, service: string): void {
  const attributes = { 'http.request.method': outgoing.method, 'peer.service': service };
  const span = joinTrace(currentTrace(), `${outgoing.method} ${service}`, { kind: 'CLIENT', attributes });
  if (!span) return;
  outgoing.setHeader(TRACEPARENT, span.traceparent);
  let status: number | undefined;
  outgoing.once('response', ({ statusCode }) => (status = statusCode));
  outgoing.once('close', () => end(span, status ?? 503));
}

function end(span: Span, status: number | undefined): void {
  span.set({ 'http.response.status_code': status });
  if (status && status >= 500)
    span.fail(new AppError(status === 503 ? 'UNAVAILABLE' : 'INTERNAL_SERVER_ERROR', ''));
  span.end();
}
