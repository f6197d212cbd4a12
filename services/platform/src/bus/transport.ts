import { create, fromBinary, toBinary, type DescMethod, type MessageInitShape } from '@bufbuild/protobuf';
import { Server, type CustomTransportStrategy, type MessageHandler } from '@nestjs/microservices';
import { headers, type Msg, type NatsConnection, type Subscription } from 'nats';
import { lastValueFrom } from 'rxjs';
import { enforce } from '../access/rules.ts';
import { ANONYMOUS } from '../access/principal.ts';
import { PRINCIPAL_HEADER, verifyPrincipal } from '../access/tokens.ts';
import { toAppError } from '../errors.ts';
import type { ServiceConfig } from '../service/config.ts';
import { Loop } from '../service/loop.ts';
import { endsWithin, patienceMs } from '../service/stopping.ts';
import { log } from '../telemetry/log.ts';
import { measured } from '../telemetry/operations.ts';
import { traceRequest } from '../tracing/messages.ts';
import { currentSpan } from '../tracing/spans.ts';
import { TRACEPARENT } from '../tracing/traceparent.ts';
import { ERROR_HEADER, type Bus } from './bus.ts';
import { DurableConsumer } from './consumer.ts';
import type { EventSource } from './handlers.ts';
import type { Inbox } from './inbox.ts';
import { requestSubject } from './subjects.ts';

const UNSUBSCRIBE_MS = 1000;

/** Carries `OnEvents` over JetStream and `OnRequest` over NATS. Nest's own NATS transport would lose events. */
export class JetStreamTransport extends Server implements CustomTransportStrategy {
  private readonly loops: Loop[] = [];
  private readonly subscriptions: Subscription[] = [];
  private readonly answering = new Set<Promise<void>>();
  private closed?: Promise<unknown>;

  constructor(
    private readonly config: ServiceConfig,
    private readonly bus: Bus,
    private readonly inbox: Inbox,
  ) {
    super();
  }

  listen(ready: () => void): void {
    for (const handler of this.getHandlers().values()) {
      if (handler.isEventHandler) this.consume(handler);
      else if (this.config.answers)
        this.bus.connected.then((connection) => this.serve(connection, handler)).catch(() => undefined);
    }
    ready();
  }

  async close(): Promise<void> {
    await (this.closed ??= endsWithin(
      patienceMs(this.config.settings),
      Promise.all([this.finishAnswers(), ...this.loops.map((loop) => loop.stop())]),
    ));
  }

  on(): never {
    throw new Error('This transport emits no events');
  }

  unwrap<T>(): T {
    return this as unknown as T;
  }

  /** NATS is told first, so that it hands new requests to other replicas, and those on their way still arrive. */
  private async finishAnswers(): Promise<void> {
    await endsWithin(UNSUBSCRIBE_MS, Promise.all(this.subscriptions.map((each) => each.drain())));
    await Promise.all(this.answering);
  }

  private consume(handler: MessageHandler): void {
    const { services, schema } = handler.extras as EventSource;
    this.inbox.register(schema.typeName, {
      schema,
      run: (batch) => measured('event', schema.name, () => this.run(handler, batch)),
    });
    // An api process keeps the handler, to replay a parked message.
    if (!this.config.works) return;
    for (const source of services) {
      const subscription = { name: schema.typeName, owner: this.config.name, source, type: schema.typeName };
      const consumer = new DurableConsumer(subscription, this.bus, this.inbox);
      this.loops.push(new Loop(`The consumer of ${source}'s ${schema.name}`, () => consumer.step()));
    }
  }

  private serve(connection: NatsConnection, handler: MessageHandler): void {
    const { method, addressed } = handler.extras as { method: DescMethod; addressed: boolean };
    if (this.closed) return;
    const subscription = connection.subscribe(
      requestSubject(this.bus.namespace, method, addressed ? this.config.name : undefined),
      {
        queue: this.config.name,
        callback: (error, request) => {
          if (error) return log.error({ err: error }, `${method.name} cannot be served`);
          const trace = request.headers?.get(TRACEPARENT);
          const answered: Promise<void> = traceRequest('SERVER', method, trace, () =>
            this.answer(request, method, handler),
          )
            .catch((err: unknown) => log.warn({ err }, 'A reply was lost'))
            .finally(() => this.answering.delete(answered));
          this.answering.add(answered);
        },
      },
    );
    this.subscriptions.push(subscription);
  }

  private async answer(request: Msg, method: DescMethod, handler: MessageHandler): Promise<void> {
    try {
      const token = request.headers?.get(PRINCIPAL_HEADER) ?? '';
      enforce(['service'], verifyPrincipal(this.config.settings.UPHELD_PRINCIPAL_KEY, token) ?? ANONYMOUS);
      const fields = await measured('request', method.name, () =>
        this.run(handler, fromBinary(method.input, request.data)),
      );
      const response = create(method.output, fields as MessageInitShape<typeof method.output>);
      request.respond(toBinary(method.output, response));
    } catch (err) {
      currentSpan()?.fail(err);
      const { code, message } = toAppError(err);
      if (code === 'INTERNAL_SERVER_ERROR') log.error({ err }, `${method.name} failed`);
      const failure = headers();
      failure.set(ERROR_HEADER, code);
      request.respond(message, { headers: failure });
    }
  }

  /** A handler's failure arrives through the Observable that it returns. */
  private async run(handler: MessageHandler, payload: unknown): Promise<unknown> {
    return lastValueFrom(this.transformToObservable(await handler(payload)), { defaultValue: undefined });
  }
}
