import type { SpanExporter } from '@opentelemetry/sdk-trace';
import { log } from '../telemetry/log.ts';
import type { TraceSettings } from './settings.ts';

/** The OTLP exporter. It says once that the collector cannot be reached, and once that it can again. */
export async function exporterFor({ url, json }: TraceSettings): Promise<SpanExporter> {
  const { OTLPTraceExporter } = json
    ? await import('@opentelemetry/exporter-trace-otlp-http')
    : await import('@opentelemetry/exporter-trace-otlp-proto');
  const otlp = new OTLPTraceExporter({ url });
  let failing = false;
  return {
    export: (spans, done) =>
      otlp.export(spans, (result) => {
        const failed = result.code !== 0;
        if (failed && !failing) log.warn({ err: result.error }, 'Traces cannot be sent, and are dropped');
        if (!failed && failing) log.info('Traces are sent again');
        failing = failed;
        done(result);
      }),
    shutdown: () => otlp.shutdown(),
  };
}
