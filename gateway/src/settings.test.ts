import { expect, it } from '@jest/globals';
import { SERVICES } from '@upheld/platform/core';
import { readSettings } from '@upheld/platform/process';
import { createServer } from './gateway.ts';
import { addressSetting, gatewaySettings, hasSecureCookies } from './settings.ts';

const key = Buffer.alloc(32).toString('base64');
const read = (env) =>
  readSettings(gatewaySettings, {
    ...Object.fromEntries(SERVICES.map((name) => [addressSetting(name), 'http://service.example'])),
    ...{ PORT: '0', NATS_URL: 'nats://nats.example', UPHELD_PRINCIPAL_KEY: key, UPHELD_OPERATOR_KEY: key },
    ...env,
  });

it.each([
  ['', '10.0.0.7', '10.0.0.7'],
  ['10.0.0.0/24', '10.0.0.7', '203.0.113.5'],
  ['10.0.0.0/24', '10.0.1.7', '10.0.1.7'],
  ['10.0.0.0/24, 203.0.113.5', '10.0.0.7', '198.51.100.1'],
])(
  'trusting %j, takes a forwarded request from %s for one from %s',
  async (proxies, remoteAddress, caller) => {
    const app = createServer(read({ UPHELD_TRUSTED_PROXIES: proxies })).get('/', ({ ip }) => ip);
    const headers = { 'x-forwarded-for': '198.51.100.1, 203.0.113.5' };
    expect((await app.inject({ url: '/', remoteAddress, headers })).body).toBe(caller);
  },
);

it.each(['true', '0.0.0.0/0', 'proxy.example'])('refuses to trust %s', (proxies) => {
  expect(() => read({ UPHELD_TRUSTED_PROXIES: proxies })).toThrow('UPHELD_TRUSTED_PROXIES: must list');
});

it('has secure cookies in production, and so refuses a plain public address', () => {
  expect([{}, { UPHELD_MODE: 'production' }].map(read).map(hasSecureCookies)).toEqual([false, true]);
  expect(() => read({ UPHELD_MODE: 'production', UPHELD_PUBLIC_URL: 'http://upheld.example' })).toThrow(
    'UPHELD_PUBLIC_URL: must be https',
  );
});
