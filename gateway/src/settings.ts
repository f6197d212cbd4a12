import { SERVICES, type ServiceName } from '@upheld/platform/core';
import { processSettings, secretKeys } from '@upheld/platform/process';
import { z } from 'zod';

type AddressSetting = `UPHELD_${Uppercase<ServiceName>}_URL`;

export const addressSetting = (service: ServiceName): AddressSetting =>
  `UPHELD_${service.toUpperCase()}_URL` as AddressSetting;

const addresses = Object.fromEntries(SERVICES.map((name) => [addressSetting(name), z.url()]));

const network = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

const proxies = z
  .string()
  .transform((text) => text.split(',').map((each) => each.trim()))
  .refine(
    (list) => list.every((each) => network.safeParse(each).success && !each.endsWith('/0')),
    'must list addresses or networks, such as 10.0.0.0/8, and not every address',
  );

export const gatewaySettings = processSettings
  .safeExtend({
    ...(addresses as Record<Exclude<AddressSetting, 'UPHELD_NOTIFICATION_URL'>, z.ZodURL>),
    // Settings that were written for five services must go on working.
    UPHELD_NOTIFICATION_URL: z.url().optional(),
    UPHELD_OPERATOR_KEY: secretKeys,
    UPHELD_PUBLIC_URL: z.url().optional(),
    UPHELD_TRUSTED_PROXIES: proxies.optional(),
  })
  .refine(({ UPHELD_MODE: mode, UPHELD_PUBLIC_URL: url }) => mode !== 'production' || !url || isSecure(url), {
    path: ['UPHELD_PUBLIC_URL'],
    message: 'must be https in production mode, where the session cookie is sent over nothing else',
  });

export type Settings = z.infer<typeof gatewaySettings>;

/** Browsers count the machine's own name as secure. */
const isSecure = (url: string): boolean =>
  url.startsWith('https:') || URL.parse(url)?.hostname === 'localhost';

export const isHttps = (settings: Settings): boolean =>
  settings.UPHELD_PUBLIC_URL?.startsWith('https:') ?? false;

export const hasSecureCookies = (settings: Settings): boolean =>
  isHttps(settings) || settings.UPHELD_MODE === 'production';
