import { useReactiveVar } from '@apollo/client/react';
import { useEffect } from 'react';
import { Question } from '../../ui/question.tsx';
import { count } from '../../ui/words.ts';
import { leaving } from './leaving.ts';

export function LeavingQuestion() {
  const asked = useReactiveVar(leaving);
  // The session may end while the question stands, and the next user must not be asked it.
  useEffect(() => () => leaving()?.answer(false), []);
  if (!asked) return null;
  return (
    <Question
      title={`${count(asked.unsent, 'log or recording has', 'logs or recordings have')} not been sent`}
      description="Logging out removes all that this device holds, for good. Stay until the network is back, and anything that needs attention is resolved."
      yes="Discard and log out"
      no="Stay logged in"
      onYes={() => asked.answer(true)}
      onNo={() => asked.answer(false)}
    />
  );
}
