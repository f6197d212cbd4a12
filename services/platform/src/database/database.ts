import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { ServiceConfig } from '../service/config.ts';
import { traceSql } from '../tracing/database.ts';
import { createPool } from './pool.ts';
import { share, type Shared } from './shared-statement.ts';
import { Sql } from './sql.ts';

export type Isolation = 'READ COMMITTED' | 'REPEATABLE READ';

@Injectable()
export class Database extends Sql implements OnApplicationShutdown {
  private readonly pool: pg.Pool;
  private readonly hotPool: pg.Pool;

  constructor({ settings }: ServiceConfig) {
    const pool = createPool(settings.DATABASE_URL, settings.DATABASE_POOL_SIZE);
    // Left to choose, PostgreSQL plans a statement anew each time if it takes a list.
    const hotPool = createPool(
      settings.DATABASE_URL,
      settings.DATABASE_POOL_SIZE,
      'SET plan_cache_mode = force_generic_plan',
    );
    super(pool, hotPool);
    [this.pool, this.hotPool] = [pool, hotPool];
  }

  /** Inside `work`, use only `tx`: asking the pool for a second connection can starve it. */
  transaction<T>(work: (tx: Sql) => Promise<T>, isolation: Isolation = 'READ COMMITTED'): Promise<T> {
    return traceSql('transaction', () => this.transact(work, isolation));
  }

  private async transact<T>(work: (tx: Sql) => Promise<T>, isolation: Isolation): Promise<T> {
    const client = await this.pool.connect();
    let broken = false;
    try {
      await client.query(`BEGIN ISOLATION LEVEL ${isolation}`);
      const result = await work(new Sql(client));
      // After a failed statement that `work` swallowed, COMMIT rolls back without an error.
      const { command } = await client.query('COMMIT');
      if (command !== 'COMMIT') throw new Error('The transaction was rolled back');
      return result;
    } catch (error) {
      await client.query('ROLLBACK').catch(() => (broken = true));
      throw error;
    } finally {
      client.release(broken);
    }
  }

  share<Row>(statement: Shared): (values: unknown[]) => Promise<Row | undefined> {
    return share(this.hotPool, statement);
  }

  /** `busy` is of the busier pool. */
  poolUse(): { busy: number; waiting: number } {
    const { pool, hotPool } = this;
    return {
      busy: Math.max(pool.totalCount - pool.idleCount, hotPool.totalCount - hotPool.idleCount),
      waiting: pool.waitingCount + hotPool.waitingCount,
    };
  }

  /** Lets a service's Prisma client share the pool. */
  prismaAdapter(): PrismaPg {
    return new PrismaPg(this.pool);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.pool.end(), this.hotPool.end()]);
  }
}
