import 'reflect-metadata';
import type { DescFile } from '@bufbuild/protobuf';
import { Module, type LoggerService, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { readFileSync } from 'node:fs';
import type { AccessRules } from '../access/rules.ts';
import { Audit } from '../audit/audit.ts';
import { Bus } from '../bus/bus.ts';
import { Inbox } from '../bus/inbox.ts';
import { JetStreamTransport } from '../bus/transport.ts';
import { Database } from '../database/database.ts';
import { subgraphModule } from '../graphql/subgraph.ts';
import { ErrorFilter } from '../http/error-filter.ts';
import { guardRoutes } from '../http/guard-routes.ts';
import { refuseRequests } from '../http/refuse-requests.ts';
import { Traffic } from '../http/traffic.ts';
import { listeningOn } from '../input/config.ts';
import { Sealer } from '../seals/sealer.ts';
import { Gauges } from '../telemetry/gauges.ts';
import { log, nameProcess } from '../telemetry/log.ts';
import { measureRequests, openMetricsPort, serveMetrics } from '../telemetry/metrics.ts';
import { continueTraces } from '../tracing/http.ts';
import { startTracing } from '../tracing/tracing.ts';
import { ServiceConfig } from './config.ts';
import { runProcess } from './lifecycle.ts';
import { PlatformModule } from './platform.module.ts';
import { stopService } from './stop-service.ts';

export interface ServiceDefinition {
  name: string;
  /** The subgraph's schema file. */
  schema: URL;
  contracts: readonly DescFile[];
  access: AccessRules;
  module: Type;
}

const nestLog: LoggerService = {
  log: (message: unknown) => log.debug(String(message)),
  warn: (message: unknown) => log.warn(String(message)),
  error: (err: unknown) => log.error({ err }, 'Nest reported an error'),
};

@Module({})
class RootModule {}

/** Builds a service with its consumers running, ready to listen. */
export async function createService(
  { schema, access, module }: ServiceDefinition,
  config: ServiceConfig,
): Promise<NestFastifyApplication> {
  const imports = [PlatformModule.for(config), subgraphModule(readFileSync(schema, 'utf8'), access), module];
  // Above the gateway's limit, because entity lookups repeat what the first answer held.
  const adapter = new FastifyAdapter({ bodyLimit: 16 * 2 ** 20, exposeHeadRoutes: false });
  const app = await NestFactory.create<NestFastifyApplication>({ module: RootModule, imports }, adapter, {
    logger: nestLog,
    abortOnError: false,
  });

  const server = adapter.getInstance<FastifyInstance>();
  continueTraces(server, config);
  guardRoutes(server, config.settings.UPHELD_PRINCIPAL_KEY, access, app.get(Audit));
  if (!config.answers) refuseRequests(server);
  // The gateway sends every upload under this type. Its route reads `request.raw` as a stream.
  server.addContentTypeParser('application/octet-stream', (_request, _body, done) => done(null));
  app.useGlobalFilters(new ErrorFilter());

  const strategy = new JetStreamTransport(config, app.get(Bus), app.get(Inbox));
  app.connectMicroservice({ strategy }, { inheritAppConfig: true });
  return app;
}

export async function startService(app: NestFastifyApplication): Promise<void> {
  await app.init();
  await app.startAllMicroservices();
  await app.listen(listeningOn(app.get(ServiceConfig).settings));
}

/** The whole of a service's `main.ts`. */
export function runService(definition: ServiceDefinition): Promise<void> {
  return runProcess(async () => {
    const config = new ServiceConfig(definition.name, definition.contracts);
    nameProcess(definition.name, config.settings.LOG_LEVEL);
    await startTracing(definition.name);
    const app = await createService(definition, config);

    const server = app.getHttpAdapter().getInstance() as FastifyInstance;
    measureRequests(server, definition.name);
    const gauges = (): Promise<string> => app.get(Gauges).scrape(definition.name);
    serveMetrics(server, gauges);

    const traffic = new Traffic(server, config.settings, () =>
      app.get(Database).query('SELECT FROM relay_state'),
    );

    await startService(app);
    app.get(Sealer).sealDaily();
    const closeMetrics = await openMetricsPort(config.settings, server, gauges);
    return () => stopService(app, traffic).then(closeMetrics);
  });
}
