import Fastify, { type FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Histogram, register } from 'prom-client';

const requestSeconds = new Histogram({
  name: 'upheld_http_request_duration_seconds',
  help: 'Time to answer a request',
  labelNames: ['route', 'status'],
  buckets: [0.005, 0.025, 0.1, 0.25, 1, 5, 30],
});

/** Every metric gets the label `process`, so that rules and dashboards work whatever finds the targets. */
export function measureRequests(app: FastifyInstance, name: string): void {
  register.setDefaultLabels({ process: name });
  collectDefaultMetrics();
  app.addHook('onResponse', (request, reply, done) => {
    // The route's pattern, not its URL, so that the labels are bounded.
    const route = request.routeOptions.url ?? 'none';
    requestSeconds.observe({ route, status: reply.statusCode }, reply.elapsedTime / 1000);
    done();
  });
}

/** `more` gives further metrics, in Prometheus's text format. */
export function serveMetrics(app: FastifyInstance, more?: () => Promise<string>): void {
  app.get('/metrics', async (_request, reply) =>
    reply.type(register.contentType).send((await register.metrics()) + ((await more?.()) ?? '')),
  );
}

/** Serves `/metrics` and the probes of `main` on a port of their own, if one is set. Returns how to close it. */
export async function openMetricsPort(
  settings: { UPHELD_HOST: string; UPHELD_METRICS_PORT?: number | undefined },
  main: FastifyInstance,
  more?: () => Promise<string>,
): Promise<() => Promise<void>> {
  const { UPHELD_HOST: host, UPHELD_METRICS_PORT: port } = settings;
  if (!port) return async () => undefined;
  const app = Fastify({ forceCloseConnections: true });
  serveMetrics(app, more);
  // Replicas on one machine share their main port, so only this one reaches a certain replica.
  for (const url of ['/health/live', '/health/ready', '/health/serving']) {
    app.get(url, async (_request, reply) => {
      const { statusCode, body } = await main.inject(url);
      return reply.status(statusCode).type('application/json').send(body);
    });
  }
  await app.listen({ host, port }).catch((cause: unknown) => {
    throw new Error(`Metrics cannot be served on port ${port}, which UPHELD_METRICS_PORT names`, { cause });
  });
  return () => app.close();
}
