import { SERVICES, type ServiceName } from '@upheld/platform/core';
import { readSettings } from '@upheld/platform/process';
import { testServer } from '@upheld/platform/testing';
import type { FastifyInstance } from 'fastify';
import { randomBytes, randomUUID } from 'node:crypto';
import { buildGateway, createServer } from '../gateway.ts';
import { addressSetting, gatewaySettings } from '../settings.ts';

export const [principalKey, operatorKey] = [randomBytes(32), randomBytes(32)];

export const cookieOf = (token: string): string => `upheld_session_0=${token}`;

/** A real gateway, in front of a test's stand-ins for the services. */
export async function startGateway(
  addressOf: (service: ServiceName) => string,
  environment: Record<string, string> = {},
): Promise<{ app: FastifyInstance; url: string }> {
  const settings = readSettings(gatewaySettings, {
    ...Object.fromEntries(SERVICES.map((name) => [addressSetting(name), addressOf(name)])),
    PORT: '0',
    NATS_URL: testServer('TEST_NATS_URL'),
    UPHELD_NAMESPACE: randomUUID(),
    UPHELD_PRINCIPAL_KEY: principalKey.toString('base64'),
    UPHELD_OPERATOR_KEY: operatorKey.toString('base64'),
    ...environment,
  });
  const app = createServer(settings);
  await buildGateway(app, settings);
  return { app, url: await app.listen({ host: '127.0.0.1', port: 0 }) };
}
