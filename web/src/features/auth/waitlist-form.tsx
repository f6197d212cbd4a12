import { useForm } from 'react-hook-form';
import { Link } from 'react-router';
import { client } from '../../api/client.ts';
import { JoinWaitlistDocument } from '../../generated/graphql.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { FailureNotice } from '../../ui/failure-notice.tsx';
import { TextField } from '../../ui/field.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { AuthHeading } from './auth-layout.tsx';
import { emailRule } from './field-rules.ts';
import { NameFields } from './name-fields.tsx';

const blank = { firstName: '', lastName: '', email: '', organization: '', role: '' };

const NEXT = [
  'An administrator of your district reviews your request.',
  'Once it is approved, you get an invitation by email.',
  'Its link lets you create your account, within seven days.',
  'The Training Center then walks you through your first log.',
];

export function WaitlistForm({ onJoined }: { onJoined: (email: string) => void }) {
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({ defaultValues: blank });
  const { busy, error, run } = useAttempt();
  const submit = handleSubmit((input) =>
    run(async () => {
      await client.mutate({ mutation: JoinWaitlistDocument, variables: { input } });
      onJoined(input.email.trim());
    }),
  );

  return (
    <form noValidate onSubmit={submit} className="flex flex-col gap-4">
      <AuthHeading title="Get Early Access">
        Ask for an account, and an administrator will invite you.
      </AuthHeading>
      <FailureNotice title="Failed to join waitlist" error={error} />
      <NameFields register={register} errors={errors} />
      <TextField
        label="Professional Email"
        type="email"
        autoComplete="email"
        error={errors.email?.message}
        {...register('email', emailRule)}
      />
      <TextField
        label="School/Organization (Optional)"
        autoComplete="organization"
        maxLength={100}
        {...register('organization')}
      />
      <TextField
        label="Role (Optional)"
        autoComplete="organization-title"
        maxLength={100}
        {...register('role')}
      />
      <Button type="submit" variant="primary" busy={busy} className="mt-1">
        {busy ? 'Joining Waitlist...' : 'Join the Waitlist'}
      </Button>
    </form>
  );
}

const focus = (element: HTMLElement | null) => element?.focus();

export function WaitlistSuccess({ email }: { email: string }) {
  return (
    <div className="flex flex-col gap-4">
      <div ref={focus} tabIndex={-1} className="outline-none">
        <AuthHeading title="Welcome to the Waitlist!">
          A confirmation email is on its way to{' '}
          <span className="font-medium wrap-anywhere text-ink">{email}</span>.
        </AuthHeading>
      </div>
      <div className="rounded-lg border bg-surface p-4">
        <h2 className="font-semibold">What&apos;s Next</h2>
        <ul className="mt-2 flex list-disc flex-col gap-1.5 pl-5 text-muted">
          {NEXT.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ul>
      </div>
      <Link to="/" className={buttonClass({ variant: 'primary' })}>
        Return to Home
      </Link>
    </div>
  );
}
