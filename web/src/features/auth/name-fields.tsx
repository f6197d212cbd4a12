import type { UseFormRegisterReturn } from 'react-hook-form';
import { TextField } from '../../ui/field.tsx';
import { firstNameRule, lastNameRule } from './field-rules.ts';

type Name = 'firstName' | 'lastName';

interface NameFieldsProps {
  register: (name: Name, rule: typeof firstNameRule) => UseFormRegisterReturn;
  errors: Partial<Record<Name, { message?: string }>>;
}

/** The user's own name. */
export function NameFields({ register, errors }: NameFieldsProps) {
  return (
    <div className="grid grid-cols-2 gap-3">
      <TextField
        label="First Name"
        autoComplete="given-name"
        maxLength={100}
        error={errors.firstName?.message}
        {...register('firstName', firstNameRule)}
      />
      <TextField
        label="Last Name"
        autoComplete="family-name"
        maxLength={100}
        error={errors.lastName?.message}
        {...register('lastName', lastNameRule)}
      />
    </div>
  );
}
