import { useQuery } from '@apollo/client/react';
import { useForm } from 'react-hook-form';
import { useLocation, useNavigate } from 'react-router';
import { client } from '../../api/client.ts';
import {
  RegisterDocument,
  RegistrationOfferDocument,
  type RegistrationOfferQuery,
} from '../../generated/graphql.ts';
import { Button } from '../../ui/button.tsx';
import { FailureNotice } from '../../ui/failure-notice.tsx';
import { TextField } from '../../ui/field.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { toast } from '../../ui/toast.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { fullName } from '../../ui/words.ts';
import { AuthHeading, AuthLayout } from '../auth/auth-layout.tsx';
import { DeadLink } from '../auth/dead-link.tsx';
import { confirmationRule, emailRule, passwordRule } from '../auth/field-rules.ts';
import { NameFields } from '../auth/name-fields.tsx';
import { roleNames } from '../auth/roles.ts';
import { reloadSession } from '../auth/session.ts';

type Offer = NonNullable<RegistrationOfferQuery['registrationOffer']>;

function RegisterForm({ token, offer }: { token: string; offer: Offer }) {
  const navigate = useNavigate();
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm({
    defaultValues: {
      firstName: offer.firstName ?? '',
      lastName: offer.lastName ?? '',
      email: offer.email ?? '',
      organization: offer.organization ?? '',
      username: '',
      password: '',
      confirmPassword: '',
    },
  });
  const { busy, error, run } = useAttempt();
  const submit = handleSubmit(({ firstName, lastName, email, organization, username, password }) =>
    run(async () => {
      const input = { token, firstName, lastName, email, organization, username, password };
      const { data } = await client.mutate({ mutation: RegisterDocument, variables: { input } });
      await reloadSession();
      toast({ title: 'Welcome!', description: `Account created for ${fullName(input)}` });
      await navigate(data?.register.signedIn ? '/' : '/auth', { replace: true });
    }),
  );

  return (
    <form noValidate onSubmit={submit} className="flex flex-col gap-4">
      {offer.email ? (
        <AuthHeading title="Create your account">
          You are invited as {offer.roles.map((role) => roleNames[role]).join(' and ')}. Your name goes on the
          records that you make.
        </AuthHeading>
      ) : (
        <AuthHeading title="Set up Upheld">
          Create the first administrator. A checklist then leads you through the rest.
        </AuthHeading>
      )}
      <NameFields register={register} errors={errors} />
      <TextField
        label="Email"
        type="email"
        autoComplete="username"
        readOnly={offer.email !== null}
        error={errors.email?.message}
        {...register('email', emailRule)}
      />
      <TextField
        label="School/Organization (Optional)"
        autoComplete="organization"
        maxLength={100}
        {...register('organization')}
      />
      {offer.needsPassword && (
        <>
          <TextField
            label="Username (Optional)"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            {...register('username')}
          />
          <TextField
            label="Password"
            type="password"
            autoComplete="new-password"
            error={errors.password?.message}
            {...register('password', passwordRule)}
          />
          <TextField
            label="Confirm Password"
            type="password"
            autoComplete="new-password"
            error={errors.confirmPassword?.message}
            {...register('confirmPassword', confirmationRule)}
          />
        </>
      )}
      <FailureNotice title="Registration failed" error={error} />
      <Button type="submit" variant="primary" busy={busy} className="mt-1">
        {busy ? 'Creating Account...' : 'Create Account'}
      </Button>
    </form>
  );
}

export default function RegisterPage({ firstAdmin }: { firstAdmin?: boolean }) {
  const token = useLocation().hash.slice(1);
  const query = useQuery(RegistrationOfferDocument, { variables: { token }, fetchPolicy: 'no-cache' });
  return (
    <AuthLayout title="Create Account">
      <Loaded flush query={query} what="the link">
        {({ registrationOffer: offer }) =>
          offer ? (
            <RegisterForm key={token} token={token} offer={offer} />
          ) : (
            <DeadLink to="/auth" action="Go to Sign In">
              {firstAdmin ? (
                <>
                  It has expired, or the district already has an administrator. For a new one, run{' '}
                  <code className="whitespace-nowrap text-ink">npx upheld user first-admin</code>.
                </>
              ) : (
                'The invitation has expired, was used or was replaced. Ask your administrator for a new one.'
              )}
            </DeadLink>
          )
        }
      </Loaded>
    </AuthLayout>
  );
}
