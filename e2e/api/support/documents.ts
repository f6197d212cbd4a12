import { expect } from '@jest/globals';
import { eicar, type GatewayClient, GatewayError } from '@upheld/infra/client';
import { eventually } from '@upheld/platform/testing';
import { zipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { installation, nobody, operator } from './installation.ts';
import { download } from './reports.ts';

export const MB = 2 ** 20;
export const TEXT = 'Minutes of the meeting';
/** A PNG. */
export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export interface NewDocument {
  name?: string;
  content?: string | Uint8Array;
  description?: string;
  classification?: string;
  visibility?: string;
  studentId?: string;
  requestId?: string;
}

export const hashOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex');

export const infected = (): NewDocument => ({ name: 'eicar.txt', content: eicar() });

export const docxOf = (parts: Record<string, Uint8Array> = {}): Uint8Array =>
  zipSync({
    '[Content_Types].xml': Buffer.from(
      '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    ),
    'word/document.xml': Buffer.from(`<document>${TEXT}</document>`),
    ...parts,
  });

export function pdfOf(text: string, options: PDFKit.PDFDocumentOptions = {}): Promise<Buffer> {
  const pdf = new PDFDocument(options);
  pdf.text(text).end();
  return buffer(pdf);
}

/** Gives the id, without waiting for the scan. */
export async function send(
  caller: GatewayClient,
  { content = TEXT, ...rest }: NewDocument = {},
): Promise<string> {
  const query = new URLSearchParams({ name: 'minutes.txt', ...rest });
  return (await caller.post<{ id: string }>(`/files/documents?${query}`, new Blob([Buffer.from(content)])))
    .id;
}

export async function readDocument<Fields = Record<string, unknown>>(
  caller: GatewayClient,
  id: string,
  fields = 'id',
): Promise<Fields> {
  const query = `query ($id: ID!) { document(id: $id) { ${fields} } }`;
  return (await caller.graphql<{ document: Fields }>(query, { id })).document;
}

export const readManagement = async <Fields = Record<string, unknown>>(
  id: string,
  fields: string,
): Promise<Fields> =>
  (await readDocument<{ management: Fields }>(operator, id, `management { ${fields} }`)).management;

export async function scanned(id: string): Promise<string> {
  await eventually(async () =>
    expect(await readDocument(operator, id, 'scanStatus')).not.toEqual({ scanStatus: 'PENDING' }),
  );
  return id;
}

/** Gives the id once the scan has a result. */
export const store = async (caller: GatewayClient, document?: NewDocument): Promise<string> =>
  scanned(await send(caller, document));

export const contentOf = async (caller: GatewayClient, id: string): Promise<string> =>
  (await download(caller, `/files/documents/${id}`)).bytes.toString();

/** The ids in a list, such as `quarantineQueue` or `documents(filter: { search: "a" })`. */
export async function idsIn(caller: GatewayClient, list: string): Promise<string[]> {
  const { page } = await caller.graphql<{ page: { nodes: { id: string }[] } }>(
    `{ page: ${list} { nodes { id } } }`,
  );
  return page.nodes.map(({ id }) => id);
}

export const update = (caller: GatewayClient, id: string, edits: object): Promise<unknown> =>
  caller.graphql('mutation ($input: UpdateDocumentInput!) { updateDocument(input: $input) { id } }', {
    input: { id, ...edits },
  });

/** Gives each document's refusal, or null. */
export async function reviewAll(
  caller: GatewayClient,
  ids: string[],
  action: string,
  text: object = { reason: 'Checked with the sender' },
): Promise<(string | null)[]> {
  const { outcomes } = await caller.graphql<{ outcomes: { refusal: string | null }[] }>(
    'mutation ($input: ReviewDocumentsInput!) { outcomes: reviewDocuments(input: $input) { refusal } }',
    { input: { ids, action, ...text } },
  );
  return outcomes.map(({ refusal }) => refusal);
}

export async function review(
  caller: GatewayClient,
  id: string,
  action: string,
  text?: object,
): Promise<void> {
  const [refusal] = await reviewAll(caller, [id], action, text);
  if (refusal)
    throw new GatewayError(/access|Only an admin/.test(refusal) ? 'FORBIDDEN' : 'CONFLICT', refusal);
}

export async function share(
  caller: GatewayClient,
  documentId: string,
  terms: object = {},
): Promise<{ id: string; token: string }> {
  const { made } = await caller.graphql<{ made: { share: { id: string }; token: string } }>(
    'mutation ($input: ShareDocumentInput!) { made: shareDocument(input: $input) { share { id } token } }',
    { input: { documentId, ...terms } },
  );
  return { id: made.share.id, token: made.token };
}

export const revoke = (caller: GatewayClient, { id }: { id: string }): Promise<unknown> =>
  caller.graphql('mutation ($id: ID!) { revokeShare(id: $id) { status } }', { id });

export async function openLink(
  { token }: { token: string },
  password?: string,
  visitor: GatewayClient = nobody,
): Promise<{ downloadUrl: string }> {
  const query = `mutation ($token: String!, $password: String) {
    file: openShare(token: $token, password: $password) {
      needsPassword fileName fileSize expiresAt downloadsLeft testSignatureOnly downloadUrl
    }
  }`;
  return (await visitor.graphql<{ file: { downloadUrl: string } }>(query, { token, password })).file;
}

export const redeem = async ({ downloadUrl }: { downloadUrl: string }, visitor = nobody): Promise<string> =>
  (await download(visitor, downloadUrl)).bytes.toString();

/** Where a document's file and its key are kept. */
export async function storageOf(id: string): Promise<{ path: string; key: string }> {
  const { encryptionKeyId: key } = await readManagement<{ encryptionKeyId: string }>(id, 'encryptionKeyId');
  const blob = key.replace('blob/', '');
  return { key, path: join(installation.home, 'blobs', 'documents', blob.slice(0, 2), blob) };
}
