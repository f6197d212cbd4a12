import type { Facts } from '../installation/state.ts';

export interface Mail {
  messageId: string;
  subject: string;
  text: string;
  /** The whole message as it was sent, with its headers. */
  source: string;
}

/** The latest e-mails that the installation's Mailpit holds for an address, newest first. */
export async function mailsTo(
  { mailbox }: Pick<Facts, 'mailbox'>,
  address: string,
  limit: number = 50,
): Promise<Mail[]> {
  if (!mailbox) throw new Error('This installation runs no Mailpit.');
  const get = async (path: string): Promise<Response> => {
    const authorization = `Basic ${btoa(`${mailbox.user}:${mailbox.password}`)}`;
    const response = await fetch(`${mailbox.url}/api/v1/${path}`, { headers: { authorization } });
    if (!response.ok) throw new Error(`Mailpit answered ${response.status}: ${await response.text()}`);
    return response;
  };

  const found = await get(`search?limit=${limit}&query=${encodeURIComponent(`to:"${address}"`)}`);
  const { messages } = (await found.json()) as { messages: { ID: string; To: { Address: string }[] }[] };
  return Promise.all(
    messages
      // Mailpit's search also matches part of an address.
      .filter(({ To }) => To.some(({ Address }) => Address.toLowerCase() === address.toLowerCase()))
      .map(async ({ ID }) => {
        const mail = (await (await get(`message/${ID}`)).json()) as Record<
          'MessageID' | 'Subject' | 'Text',
          string
        >;
        const source = await (await get(`message/${ID}/raw`)).text();
        return { messageId: mail.MessageID, subject: mail.Subject, text: mail.Text, source };
      }),
  );
}
