import { Query, Resolver } from '@nestjs/graphql';
import { readSettings } from '@upheld/platform';
import { District } from '../district/district.ts';
import { publicView, type PublicView } from '../district/views.ts';
import { demoSettings } from './demo-settings.ts';

@Resolver()
export class InstallationResolver {
  private readonly demo = readSettings(demoSettings).UPHELD_DEMO;

  constructor(private readonly district: District) {}

  @Query()
  async installation(): Promise<PublicView & { demo: boolean }> {
    return { demo: this.demo, ...publicView(await this.district.settings()) };
  }
}
