import {
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
  type Span as SdkSpan,
  type Tracer,
} from '@opentelemetry/api';
import {
  detectResources,
  envDetector,
  defaultResource,
  resourceFromAttributes,
} from '@opentelemetry/resources';
import { BatchSpanProcessor, TracerProvider, type SpanExporter } from '@opentelemetry/sdk-trace';
import { hostname } from 'node:os';
import { toAppError, type AppError } from '../errors.ts';
import { log } from '../telemetry/log.ts';
import { samplerFor } from './sampler.ts';
import type { TraceSettings } from './settings.ts';
import {
  formatTraceparent,
  parseTraceparent,
  traceFields,
  type TracePlace,
  type Traceparent,
} from './traceparent.ts';

/** All that a span may say. Each value is a number or a word of the program's own, and never a caller's. */
export interface SpanAttributes {
  'http.request.method'?: string;
  'http.route'?: string;
  'http.response.status_code'?: number;
  'peer.service'?: string;
  'db.system.name'?: 'postgresql';
  'rpc.system'?: 'nats';
  'messaging.system'?: 'nats' | 'bullmq';
  'messaging.destination.name'?: string;
  'messaging.batch.message_count'?: number;
  'upheld.operations'?: string[];
  'upheld.job.attempt'?: number;
  'upheld.job.swept'?: boolean;
}

export interface SpanOptions {
  kind: keyof typeof SpanKind;
  parent?: Traceparent | undefined;
  links?: readonly (Traceparent | undefined)[];
  attributes?: SpanAttributes;
}

// A consumer's batch holds up to 200 messages.
const MAX_LINKS = 256;

/** OpenTelemetry's span, narrowed so that no free text can be put in it. */
export class Span {
  readonly place: TracePlace;
  readonly traceparent: Traceparent;
  private readonly began = performance.now();
  private failure?: AppError;

  constructor(
    private readonly name: string,
    private readonly inner: SdkSpan,
  ) {
    this.place = inner.spanContext();
    this.traceparent = formatTraceparent(this.place);
  }

  set(attributes: SpanAttributes): void {
    this.inner.setAttributes({ ...attributes });
  }

  /** Keeps the first failure's code alone, because a message may quote a record. A refusal is not the system's failure. */
  fail(error: unknown): void {
    const { code, status } = (this.failure ??= toAppError(error));
    this.inner.setAttribute('error.type', code);
    if (status >= 500) this.inner.setStatus({ code: SpanStatusCode.ERROR });
  }

  end(): void {
    if (!this.inner.isRecording()) return;
    this.inner.end();
    const ms = Math.round(performance.now() - this.began);
    log.debug({ ...traceFields(this.traceparent), span: this.name, ms }, 'A span ended');
  }
}

/**
 * The SDK, which is loaded only when traces are on. It is not registered as the global one: Apollo's gateway
 * would then add spans of its own, with the name that the caller gave the operation.
 */
export class Recorder {
  private readonly provider: TracerProvider;
  private readonly tracer: Tracer;

  constructor(processName: string, { ratio, batching }: TraceSettings, exporter: SpanExporter) {
    const own = resourceFromAttributes({
      'service.name': processName,
      'service.namespace': 'upheld',
      'service.instance.id': `${hostname()}:${process.pid}`,
    });
    this.provider = new TracerProvider({
      resource: defaultResource()
        .merge(own)
        .merge(detectResources({ detectors: [envDetector] })),
      sampler: samplerFor(ratio),
      spanLimits: { linkCountLimit: MAX_LINKS },
      spanProcessors: [new BatchSpanProcessor({ exporter, ...batching })],
    });
    this.tracer = this.provider.getTracer('upheld');
  }

  start(name: string, { kind, parent, links = [], attributes }: SpanOptions): Span {
    const from = parseTraceparent(parent);
    const options = {
      kind: SpanKind[kind],
      attributes: { ...attributes },
      links: links.flatMap((link) => parseTraceparent(link) ?? []).map((context) => ({ context })),
    };
    const context = from ? trace.setSpanContext(ROOT_CONTEXT, from) : ROOT_CONTEXT;
    return new Span(name, this.tracer.startSpan(name, options, context));
  }

  /** Sends the spans that wait. */
  close(): Promise<void> {
    return this.provider.shutdown();
  }
}
