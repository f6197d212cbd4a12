import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { AppError, ServiceConfig } from '@upheld/platform';
import { Scanner } from '../inspection/scanner.ts';

const REFUSAL = 'Production mode refuses a virus scanner that has only the test signature.';

/** In production mode, a scanner that would pass a real virus counts as none: files wait for a better one. */
@Injectable()
export class ScannerPolicy implements OnApplicationBootstrap {
  constructor(
    private readonly config: ServiceConfig,
    private readonly scanner: Scanner,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    if (this.config.settings.UPHELD_MODE !== 'production') return;
    const status = await this.scanner.status();
    if (status.available && this.refuses(status))
      throw new Error(`${REFUSAL} Run freshclam where the clamd of CLAMD_URL runs.`);
  }

  refuses({ testOnly }: { testOnly: boolean }): boolean {
    return testOnly && this.config.settings.UPHELD_MODE === 'production';
  }

  enforce(result: { testOnly: boolean }): void {
    if (this.refuses(result)) throw new AppError('UNAVAILABLE', REFUSAL);
  }
}
