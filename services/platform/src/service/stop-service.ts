import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { Audit } from '../audit/audit.ts';
import { Relay } from '../bus/relay.ts';
import type { JetStreamTransport } from '../bus/transport.ts';
import type { Traffic } from '../http/traffic.ts';
import { Jobs } from '../jobs/jobs.ts';
import { Sealer } from '../seals/sealer.ts';
import { Background } from './background.ts';

/** Nest's own order would store the audit buffer before the consumers and requests that fill it have ended. */
export async function stopService(app: NestFastifyApplication, traffic: Traffic): Promise<void> {
  await traffic.drain();
  app.get(Sealer).abandon();
  await Promise.all([
    traffic.close(),
    ...app.getMicroservices().map((each) => each.unwrap<JetStreamTransport>().close()),
    app.get(Jobs).stop(),
    app.get(Background).stop(),
  ]);
  await app.get(Audit).stop();
  await app.get(Relay).publishRest();
  await app.close();
}
