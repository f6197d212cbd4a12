import { expect, it } from '@jest/globals';
import { readTraceSettings } from './settings.ts';

const on = { OTEL_EXPORTER_OTLP_ENDPOINT: 'http://collector.example:4318/' };

it('assumes no collector', () => {
  expect(readTraceSettings({ OTEL_TRACES_EXPORTER: 'otlp' })).toBeUndefined();
  expect(readTraceSettings({ ...on, OTEL_SDK_DISABLED: 'true' })).toBeUndefined();
});

it('reads the address and the share that is recorded', () => {
  expect(readTraceSettings(on)).toMatchObject({ url: 'http://collector.example:4318/v1/traces', ratio: 1 });
  expect(
    readTraceSettings({ ...on, OTEL_TRACES_SAMPLER: 'traceidratio', OTEL_TRACES_SAMPLER_ARG: '0.05' }).ratio,
  ).toBe(0.05);
  expect(() => readTraceSettings({ ...on, OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' })).toThrow(
    'gRPC is not spoken',
  );
});
