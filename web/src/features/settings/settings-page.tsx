import { useQuery } from '@apollo/client/react';
import { LogOut } from 'lucide-react';
import { messageOf } from '../../api/errors.ts';
import { OwnAccountDocument } from '../../generated/graphql.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { toastFailure } from '../../ui/toast.tsx';
import { signOut } from '../auth/session.ts';
import SecuritySections from '../security/security-sections.tsx';
import { DataCard } from './data-card.tsx';
import { EmailConfirmation } from './email-change.tsx';
import { PersonalCard } from './personal-card.tsx';
import { PreferencesCard } from './preferences-card.tsx';
import { ProfileCard } from './profile-card.tsx';

const sayLogoutFailed = (error: unknown): void =>
  toastFailure('Logout failed')(
    new Error(`There was an error signing you out. Please try again. ${messageOf(error)}`),
  );

export default function SettingsPage() {
  const account = useQuery(OwnAccountDocument);
  return (
    <Page
      title="Account Settings"
      subtitle="Your account, and how Upheld reaches you"
      actions={
        <Button icon={LogOut} onClick={() => signOut('Logged out successfully').catch(sayLogoutFailed)}>
          Sign Out
        </Button>
      }
    >
      <EmailConfirmation />
      <div className="grid items-start gap-4 sm:gap-5 lg:grid-cols-[1fr_2fr]">
        <ProfileCard query={account} />
        <div className="flex min-w-0 flex-col gap-4 sm:gap-5">
          <PersonalCard query={account} />
          <PreferencesCard />
          <h2 className="mt-2 -mb-1 text-base font-semibold">Security & Privacy</h2>
          <SecuritySections />
          <DataCard />
        </div>
      </div>
    </Page>
  );
}
