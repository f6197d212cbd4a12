import { z } from 'zod';
import { readSettings } from '../input/config.ts';

const endpoint = z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional();
const protocol = z
  .enum(['http/protobuf', 'http/json'], 'must be http/protobuf or http/json; gRPC is not spoken')
  .optional();
const count = z.coerce.number().int().positive().optional();
const RATIO = 'must be a number from 0 to 1';

// The exporter reads its headers, certificates, compression and time limit from the environment by itself.
const variables = z.object({
  OTEL_EXPORTER_OTLP_ENDPOINT: endpoint,
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: endpoint,
  OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
  OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: protocol,
  OTEL_TRACES_EXPORTER: z.literal('otlp', 'must be otlp or none').optional(),
  OTEL_TRACES_SAMPLER: z
    .string()
    .regex(
      /^(parentbased_)?(always_on|always_off|traceidratio)$/,
      'must be always_on, always_off or traceidratio, with or without parentbased_ before it',
    )
    .default('parentbased_always_on'),
  OTEL_TRACES_SAMPLER_ARG: z.coerce.number(RATIO).min(0, RATIO).max(1, RATIO).default(1),
  OTEL_BSP_SCHEDULE_DELAY: count,
  OTEL_BSP_EXPORT_TIMEOUT: count,
  OTEL_BSP_MAX_QUEUE_SIZE: count,
  OTEL_BSP_MAX_EXPORT_BATCH_SIZE: count,
});

export interface TraceSettings {
  url: string;
  json: boolean;
  /** The share of new traces that is recorded. */
  ratio: number;
  batching: Record<
    'scheduledDelayMillis' | 'exportTimeoutMillis' | 'maxQueueSize' | 'maxExportBatchSize',
    number | undefined
  >;
}

/** Undefined when traces are off. Unlike OpenTelemetry's own defaults, no address is ever assumed. */
export function readTraceSettings(env: NodeJS.ProcessEnv): TraceSettings | undefined {
  if (!env.OTEL_EXPORTER_OTLP_ENDPOINT && !env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT) return undefined;
  if (env.OTEL_SDK_DISABLED?.toLowerCase() === 'true' || env.OTEL_TRACES_EXPORTER === 'none')
    return undefined;

  const given = readSettings(variables, env);
  const sampler = given.OTEL_TRACES_SAMPLER;
  return {
    url:
      given.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT ??
      `${given.OTEL_EXPORTER_OTLP_ENDPOINT?.replace(/\/$/, '')}/v1/traces`,
    json: (given.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL ?? given.OTEL_EXPORTER_OTLP_PROTOCOL) === 'http/json',
    ratio: sampler.endsWith('ratio') ? given.OTEL_TRACES_SAMPLER_ARG : Number(sampler.endsWith('on')),
    batching: {
      scheduledDelayMillis: given.OTEL_BSP_SCHEDULE_DELAY,
      exportTimeoutMillis: given.OTEL_BSP_EXPORT_TIMEOUT,
      maxQueueSize: given.OTEL_BSP_MAX_QUEUE_SIZE,
      maxExportBatchSize: given.OTEL_BSP_MAX_EXPORT_BATCH_SIZE,
    },
  };
}
