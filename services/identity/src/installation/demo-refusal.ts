import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { AppError, Database, ReadModels, readSettings, ServiceConfig, type Sql } from '@upheld/platform';
import { demoSettings } from './demo-settings.ts';

const DEMO_ACCOUNTS = ['teacher', 'casemanager', 'admin', 'compliance'].map((name) => `${name}@demo.example`);

async function refuseDemoAccounts(sql: Sql): Promise<void> {
  const found = await sql.query<{ email: string }>(
    'SELECT email FROM users WHERE email = ANY($1) AND active ORDER BY email',
    [DEMO_ACCOUNTS],
  );
  if (found.length === 0) return;
  const names = found.map(({ email }) => email).join(', ');
  throw new AppError('BAD_USER_INPUT', `Production mode refuses the demo's accounts: ${names}.`);
}

/** In production mode the service does not start with the demo's accounts, and lets nobody make one. */
@Injectable()
export class DemoRefusal implements OnApplicationBootstrap {
  constructor(
    private readonly config: ServiceConfig,
    private readonly database: Database,
    private readonly readModels: ReadModels,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    if (this.config.settings.UPHELD_MODE !== 'production') return;
    if (readSettings(demoSettings).UPHELD_DEMO) throw new Error('UPHELD_DEMO is refused in production mode.');
    await refuseDemoAccounts(this.database);
    // Registered this late, it runs after the users' own projection.
    this.readModels.register({ tables: [], apply: refuseDemoAccounts });
  }
}
