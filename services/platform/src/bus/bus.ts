import {
  create,
  fromBinary,
  toBinary,
  type DescMessage,
  type DescMethodUnary,
  type MessageInitShape,
  type MessageShape,
} from '@bufbuild/protobuf';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { headers, type Msg, type NatsConnection } from 'nats';
import { setTimeout as sleep } from 'node:timers/promises';
import { servicePrincipal } from '../access/principal.ts';
import { PRINCIPAL_HEADER, signPrincipal } from '../access/tokens.ts';
import { AppError, isErrorCode } from '../errors.ts';
import { ServiceConfig } from '../service/config.ts';
import { endsWithin } from '../service/stopping.ts';
import { log } from '../telemetry/log.ts';
import { traceRequest } from '../tracing/messages.ts';
import { currentTrace } from '../tracing/spans.ts';
import { TRACEPARENT } from '../tracing/traceparent.ts';
import { connectNats } from './connect.ts';
import { broadcastSubject, requestSubject, type ServiceName } from './subjects.ts';

export const ERROR_HEADER = 'x-upheld-error';
const FLUSH_MS = 500;

/** The service's connection to NATS. The service starts, and answers, without it. */
@Injectable()
export class Bus implements OnApplicationShutdown {
  readonly namespace: string;
  readonly connected: Promise<NatsConnection>;
  private current?: NatsConnection;

  constructor(private readonly config: ServiceConfig) {
    this.namespace = config.settings.UPHELD_NAMESPACE;
    this.connected = connectNats(config.settings.NATS_URL, config.name);
    this.connected.then(
      (connection) => (this.current = connection),
      (err: unknown) => log.error({ err }, 'NATS refused the connection'),
    );
  }

  async connection(): Promise<NatsConnection> {
    const connection = this.current ?? (await Promise.race([this.connected, sleep(1000)]));
    if (!connection) throw new AppError('UNAVAILABLE', 'Upheld cannot reach its message server just now.');
    return connection;
  }

  /** Asks another service. No answer is `UNAVAILABLE`. `to` says which, for a method that several answer. */
  request<Input extends DescMessage, Output extends DescMessage>(
    method: DescMethodUnary<Input, Output>,
    input: MessageInitShape<Input>,
    timeoutMs: number = 15_000,
    to?: ServiceName,
  ): Promise<MessageShape<Output>> {
    return traceRequest('CLIENT', method, currentTrace(), () => this.ask(method, input, timeoutMs, to));
  }

  private async ask<Input extends DescMessage, Output extends DescMessage>(
    method: DescMethodUnary<Input, Output>,
    input: MessageInitShape<Input>,
    timeoutMs: number,
    to: ServiceName | undefined,
  ): Promise<MessageShape<Output>> {
    const signed = headers();
    const { name, settings } = this.config;
    signed.set(PRINCIPAL_HEADER, signPrincipal(settings.UPHELD_PRINCIPAL_KEY, servicePrincipal(name)));
    const trace = currentTrace();
    if (trace) signed.set(TRACEPARENT, trace);
    const body = toBinary(method.input, create(method.input, input));

    let reply: Msg;
    try {
      const subject = requestSubject(this.namespace, method, to);
      reply = await (await this.connection()).request(subject, body, { timeout: timeoutMs, headers: signed });
    } catch (cause) {
      const message = `${to ?? method.parent.name} is not answering just now. Try again in a moment.`;
      throw new AppError('UNAVAILABLE', message, { cause });
    }

    const code = reply.headers?.get(ERROR_HEADER);
    if (isErrorCode(code)) throw new AppError(code, reply.string());
    return fromBinary(method.output, reply.data);
  }

  /** Tells whoever is listening now. Nothing may depend on its arrival. */
  broadcast<Schema extends DescMessage>(schema: Schema, message: MessageInitShape<Schema>): void {
    if (!this.current || this.current.isClosed()) return;
    this.current.publish(broadcastSubject(this.namespace, schema), toBinary(schema, create(schema, message)));
  }

  async onApplicationShutdown(): Promise<void> {
    // Closing would drop the replies and acknowledgements that are not yet written.
    if (this.current) await endsWithin(FLUSH_MS, this.current.flush());
    // A connection that is still being made would otherwise keep the process alive.
    const closed = this.connected.then((connection) => connection.close()).catch(() => undefined);
    if (this.current) await closed;
  }
}
