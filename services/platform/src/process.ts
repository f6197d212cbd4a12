// What the gateway shares with the services.
export { collectAfter, collectBehind } from './blobs/garbage.ts';
export * from './bus/connect.ts';
export * from './http/traffic.ts';
export * from './input/config.ts';
export * from './service/lifecycle.ts';
export { stopSettings, stopVariables } from './service/stopping.ts';
export * from './telemetry/graphql-operations.ts';
export * from './telemetry/log.ts';
export * from './telemetry/metrics.ts';
export { beginTraces, traceCall } from './tracing/http.ts';
export { startTracing } from './tracing/tracing.ts';
export { countOperation } from './telemetry/operations.ts';
export { rootFields } from './telemetry/root-fields.ts';
