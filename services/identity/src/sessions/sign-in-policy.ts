import { create } from '@bufbuild/protobuf';
import { Injectable } from '@nestjs/common';
import {
  AppError,
  Database,
  EventStore,
  eventsOfType,
  ROLES,
  type Principal,
  type Sql,
} from '@upheld/platform';
import { SignInPolicyChangedSchema } from '@upheld/proto/identity/v1/identity';
import { Prisma } from '../prisma.ts';
import { Providers } from '../sso/providers.ts';
import { checkPolicyChange, requiresTwoFactor, stepOwed, type Policy, type Step } from './steps.ts';

const STREAM = 'settings/sign-in';

@Injectable()
export class SignInPolicy {
  constructor(
    private readonly database: Database,
    private readonly prisma: Prisma,
    private readonly store: EventStore,
    private readonly providers: Providers,
  ) {}

  async current(): Promise<Policy> {
    return (await this.latest(this.database)).policy;
  }

  async requirePasswords(): Promise<void> {
    if ((await this.current()).passwords) return;
    const names = this.providers.all.map(({ name }) => name).join(' or ');
    throw new AppError('FORBIDDEN', `Your district has turned passwords off. Sign in with ${names}.`);
  }

  async stepOwedBy(
    user: { id: string; roles: string[]; enrolled?: boolean },
    codeGiven: boolean,
  ): Promise<Step | null> {
    const enrolled = user.enrolled ?? (await this.isEnrolled(user.id));
    const required = !enrolled && requiresTwoFactor(await this.current(), user.roles);
    return stepOwed({ enrolled, required, codeGiven });
  }

  async change(by: Principal, changes: Partial<Policy>): Promise<Policy> {
    const admin =
      by.kind === 'user'
        ? {
            roles: by.roles,
            enrolled: await this.isEnrolled(by.id),
            linked: (await this.providers.linkedTo(by.id)).length > 0,
          }
        : undefined;

    return this.database.transaction(async (tx) => {
      await tx.lock(STREAM);
      const { version, policy } = await this.latest(tx);
      const { passwords = policy.passwords, twoFactorRoles = policy.twoFactorRoles } = changes;
      const after = { passwords, twoFactorRoles: ROLES.filter((role) => twoFactorRoles.includes(role)) };
      checkPolicyChange(policy, after, { hasProvider: this.providers.all.length > 0, admin });
      const data = create(SignInPolicyChangedSchema, {
        passwordsOff: !passwords,
        twoFactorRoles: after.twoFactorRoles,
      });
      await this.store.append(tx, [{ stream: STREAM, version: version + 1, data }], { actor: by.id });
      return after;
    });
  }

  private async isEnrolled(userId: string): Promise<boolean> {
    return (await this.prisma.credential.count({ where: { userId, mfaEnabled: true } })) > 0;
  }

  private async latest(sql: Sql): Promise<{ version: number; policy: Policy }> {
    const [last] = eventsOfType(await this.store.latest(sql, [STREAM]), SignInPolicyChangedSchema);
    return {
      version: last?.version ?? 0,
      policy: {
        // With its last provider taken away, an installation would otherwise have no way in.
        passwords: !last?.data.passwordsOff || this.providers.all.length === 0,
        twoFactorRoles: ROLES.filter((role) => last?.data.twoFactorRoles.includes(role)),
      },
    };
  }
}
