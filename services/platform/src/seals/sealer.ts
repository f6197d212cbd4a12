import { Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import { SigningKey } from '../crypto/signing.ts';
import { Database } from '../database/database.ts';
import type { Sql } from '../database/sql.ts';
import { Verifier } from '../events/verifier.ts';
import { Background } from '../service/background.ts';
import { ServiceConfig } from '../service/config.ts';
import { log } from '../telemetry/log.ts';
import { Clock } from '../time/clock.ts';
import { dateIn } from '../time/dates.ts';
import { Advance } from './advance.ts';
import type { Head } from './heads.ts';
import { lostEvents } from './lost-events.ts';
import { SealArchive, type SealIndex } from './seal-archive.ts';
import { SealFiles } from './seal-files.ts';
import { baseOf, digestOf, signSeal, type Link, type Seal } from './seal.ts';

const CHECK_MS = 10 * 60_000;
const RETRY_MS = 60_000;

export type Receipt = Pick<Seal, 'number' | 'at' | 'digest'>;

async function* newerThan(seal: number, heads: AsyncIterable<Head>): AsyncGenerator<Head> {
  for await (const head of heads) if (head.seal > seal) yield head;
}

/** Signs where every chain of the service ends, and keeps that outside its database. */
@Injectable()
export class Sealer implements BeforeApplicationShutdown {
  private readonly stopping = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly archive: SealArchive,
    private readonly files: SealFiles,
    private readonly verifier: Verifier,
    private readonly config: ServiceConfig,
    private readonly clock: Clock,
    private readonly background: Background,
  ) {}

  sealDaily(): void {
    this.background.run('Sealing', async () => {
      try {
        await this.sealIfDue();
        return CHECK_MS;
      } catch (err) {
        // The loop's own retry is too quick for a pass over every stream.
        if (!this.stopping.signal.aborted)
          log.warn({ err }, 'The daily seal failed, and will be tried again');
        return RETRY_MS;
      }
    });
  }

  /** A pass over every stream is too long to wait for, and the next process makes it again. */
  abandon(): void {
    this.stopping.abort();
  }

  beforeApplicationShutdown(): void {
    this.abandon();
  }

  /** Unless the last seal is of today, in the district's time zone. */
  sealIfDue(): Promise<Receipt | undefined> {
    const dayOf = (at: Date): string => dateIn(this.config.settings.UPHELD_TIME_ZONE, at);
    return this.inTurn(async (tx, index, last) =>
      // Not "before today": one seal under a clock that ran ahead would put off all the others.
      last && dayOf(new Date(last.at)) === dayOf(this.clock.now()) ? undefined : this.write(tx, index, last),
    );
  }

  seal(): Promise<Receipt> {
    return this.inTurn((tx, index, last) => this.write(tx, index, last));
  }

  /** Each statement after the lock sees all that the seal before saw, whichever replica wrote that. */
  private inTurn<T>(work: (tx: Sql, index: SealIndex, last?: Seal) => Promise<T>): Promise<T> {
    return this.database.transaction(async (tx) => {
      await tx.lock('seals');
      const index = await this.archive.index(tx);
      const newest = index.numbers.at(-1);
      return work(tx, index, newest ? (await this.archive.open(newest)).seal : undefined);
    });
  }

  private async write(tx: Sql, index: SealIndex, last: Seal | undefined): Promise<Receipt> {
    const keys = this.config.settings.UPHELD_MASTER_KEYS;
    const number = (index.numbers.at(-1) ?? 0) + 1;
    const at = this.clock.now().toISOString();

    const links: Record<string, Link> = {};
    for (const chain of this.verifier.chains) {
      const link = await chain.newest(tx);
      if (link) links[chain.name] = link;
    }
    const lost = await lostEvents(tx, last?.lost ?? []);
    const advance = new Advance(tx, keys, number, this.stopping.signal);
    const moved = newerThan(baseOf(number), advance.from(this.archive.heads(index)));
    const heads = await this.files.writeHeads(number, moved);

    const previous = last?.digest ?? null;
    const body = { service: this.config.name, number, at, previous, heads, links, lost };
    const file = signSeal(body, new SigningKey(keys));
    const digest = digestOf(file);
    // First, because it fails if the lock was lost with the connection.
    await tx.query('INSERT INTO seals (number, digest) VALUES ($1, $2)', [number, digest]);
    await this.files.writeSeal(number, file);

    log.info({ seal: number, digest }, 'The event log was sealed');
    if (advance.damaged > 0 || lost.length > 0 || (number > 1 && !last)) {
      const found = { damagedStreams: advance.damaged, lostEvents: lost.length };
      log.error(found, 'The event log or its seals were tampered with. Run "upheld verify"');
    }
    return { number, at, digest };
  }
}
