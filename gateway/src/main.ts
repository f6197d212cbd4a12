import {
  listeningOn,
  measureRequests,
  nameProcess,
  openMetricsPort,
  readSettings,
  runProcess,
  startTracing,
} from '@upheld/platform/process';
import { buildGateway, createServer } from './gateway.ts';
import { gatewaySettings } from './settings.ts';

await runProcess(async () => {
  const settings = readSettings(gatewaySettings);
  nameProcess('gateway', settings.LOG_LEVEL);
  await startTracing('gateway');

  const app = createServer(settings);
  measureRequests(app, 'gateway');
  const traffic = await buildGateway(app, settings);
  await app.listen(listeningOn(settings));
  // The main port is public, so it has no metrics.
  const closeMetrics = await openMetricsPort(settings, app);
  return async () => {
    await traffic.drain();
    await traffic.close();
    await Promise.all([app.close(), closeMetrics()]);
  };
});
