import {
  listeningOn,
  measureRequests,
  nameProcess,
  openMetricsPort,
  readSettings,
  runProcess,
  serveMetrics,
  Traffic,
} from '@upheld/platform/process';
import Fastify from 'fastify';
import { Gauge } from 'prom-client';
import { Engine } from './engine/engine.ts';
import { serveApi } from './http/api.ts';
import { sendError } from './http/errors.ts';
import { ModelSupply } from './model/supply.ts';
import { speechSettings } from './settings.ts';

function gauge(name: string, help: string, read: () => number): void {
  const metric: Gauge = new Gauge({ name, help, collect: () => metric.set(read()) });
}

await runProcess(async () => {
  const settings = readSettings(speechSettings);
  nameProcess('speech', settings.LOG_LEVEL);
  const supply = new ModelSupply();
  const engine = new Engine(settings);
  gauge('upheld_speech_jobs', 'Transcriptions that run or wait', () => engine.jobs);
  gauge('upheld_speech_model_loaded', 'Whether the model is in memory', () => Number(engine.loaded));

  const app = Fastify({ forceCloseConnections: true });
  // A transcription that outlasts the wait at shutdown is cut off, and its caller tries again.
  const traffic = new Traffic(app, settings);
  measureRequests(app, 'speech');
  serveMetrics(app);
  app.get('/health/live', async () => ({ status: 'ok' }));
  app.get('/health/ready', { errorHandler: sendError }, async () => {
    supply.require();
    return { status: 'ok' };
  });
  await app.register(serveApi, { prefix: '/v1', key: settings.UPHELD_SPEECH_KEY, supply, engine });
  await app.listen(listeningOn(settings));
  const closeMetrics = await openMetricsPort(settings, app);

  void supply.obtain(settings);
  return async () => {
    await traffic.drain();
    await traffic.close();
    await Promise.all([app.close(), closeMetrics()]);
    await engine.unload();
  };
});
