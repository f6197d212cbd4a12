import { SERVICES } from '../launcher/services.ts';
import { reasonOf } from '../setup/failure.ts';

export interface Answers<T> {
  answers: { service: string; answer: T }[];
  /** A line for each service that did not answer. */
  failures: string[];
}

/** A service that is down must neither pass unnoticed, nor hide what the others say. */
export async function askEach<T>(
  ask: (service: string) => Promise<T>,
  services: string[] = SERVICES,
): Promise<Answers<T>> {
  const result: Answers<T> = { answers: [], failures: [] };
  for (const service of services) {
    await ask(service).then(
      (answer) => result.answers.push({ service, answer }),
      (error: unknown) => result.failures.push(`${service}: ${reasonOf(error)}`),
    );
  }
  return result;
}
