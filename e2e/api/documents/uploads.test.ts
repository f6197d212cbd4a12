import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { GatewayClient } from '@upheld/infra/client';
import { eventually } from '@upheld/platform/testing';
import { randomBytes, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { basename, join } from 'node:path';
import { Upload } from 'tus-js-client';
import { WEEK_2 } from '../support/dates.ts';
import {
  contentOf,
  hashOf,
  idsIn,
  MB,
  openLink,
  pdfOf,
  readDocument,
  readManagement,
  redeem,
  review,
  scanned,
  send,
  share,
  storageOf,
  store,
  TEXT,
  update,
} from '../support/documents.ts';
import { installation, sql, startOn } from '../support/installation.ts';
import { outcomeOf, PASSWORD, type Person } from '../support/person.ts';
import { allHealthy, pidOf } from '../support/processes.ts';
import { download } from '../support/reports.ts';
import type { School } from '../support/school.ts';
import { offsetOf, sendPart, startUpload, tus } from '../support/tus.ts';
import { openOffice } from './office.ts';

let school: School, admin: Person, anaId: string;

const filesIn = (...folder: string[]) =>
  readdirSync(join(installation.home, ...folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

startOn(WEEK_2.tue);
beforeAll(async () => {
  ({ school, admin, anaId } = await openOffice());
});
afterAll(allHealthy);

it('keeps a file with what was said of it, and gives back the same bytes', async () => {
  const content = await pdfOf(TEXT);
  const said = { description: 'The annual review', visibility: 'SHARED' };
  const id = await store(admin, {
    name: 'Review.PDF',
    content,
    classification: 'restricted',
    studentId: anaId,
    ...said,
  });

  const fields = `purpose originalFileName description fileType mimeType fileSize fileHash dataClassification visibility
    student { firstName } uploadedBy { firstName } scanStatus quarantined encryptionStatus obstacle thumbnailUrl
    scan { verdict engine testSignatureOnly } management { storageProvider uploadIpAddress }`;
  expect(await readDocument(admin, id, fields)).toEqual({
    ...said,
    purpose: 'DOCUMENT',
    originalFileName: 'Review.PDF',
    fileType: 'pdf',
    mimeType: 'application/pdf',
    fileSize: content.length,
    fileHash: hashOf(content),
    dataClassification: 'RESTRICTED',
    student: { firstName: 'Ana' },
    uploadedBy: { firstName: 'Ada' },
    scanStatus: 'CLEAN',
    quarantined: false,
    encryptionStatus: 'encrypted',
    obstacle: null,
    thumbnailUrl: null,
    scan: { verdict: 'CLEAN', engine: expect.stringContaining('ClamAV'), testSignatureOnly: true },
    management: { storageProvider: 'folder', uploadIpAddress: expect.stringMatching(/127\.0\.0\.1|::1/) },
  });
  const { bytes, headers } = await download(admin, `/files/documents/${id}`);
  expect(hashOf(bytes)).toBe(hashOf(content));
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'application/pdf',
    'content-disposition': expect.stringMatching(/^attachment; filename="?Review.PDF"?$/),
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringContaining('sandbox'),
    'cache-control': 'no-store',
  });
});

it('stores a repeated request once, and refuses its id for another file', async () => {
  const requestId = randomUUID();
  const upload = { name: `${requestId}.txt`, requestId };
  const [first, second] = await Promise.all([send(admin, upload), send(admin, upload)]);
  await scanned(first);

  expect([second, await send(admin, upload)]).toEqual([first, first]);
  await expect(send(admin, { ...upload, content: 'Other words' })).rejects.toThrow(/used for another file/);
  await expect(send(admin, { requestId: '7' })).rejects.toThrow(/requestId/);
  expect(await idsIn(admin, `documents(filter: { search: "${requestId}" })`)).toEqual([first]);
  expect(await contentOf(admin, first)).toBe(TEXT);
});

describe('a refusal gives its cause, and keeps nothing', () => {
  // The head of a Windows program.
  const program = Buffer.concat([
    Buffer.from('MZ\x90\0', 'latin1'),
    Buffer.alloc(56),
    Buffer.from('@\0\0\0PE\0\0'),
    Buffer.alloc(200),
  ]);
  const inParts = async (name: string, content: Buffer) =>
    sendPart(admin, await startUpload(admin, name, content.length), 0, content);

  it.each<[string, string, () => Buffer, RegExp]>([
    ['an executable renamed .pdf', 'plan.pdf', () => program, /plan\.pdf.*program.*not a PDF/],
    ['an empty file', 'plan.txt', () => Buffer.alloc(0), /plan\.txt.*empty/],
    ['101 MB', 'plan.txt', () => Buffer.alloc(101 * MB, 'a'), /limit of 100 MB/],
    ['a type that is not accepted', 'plan.html', () => Buffer.from('<p>'), /\.html are not accepted/],
  ])('for %s, whole or in parts', async (_what, name, make, cause) => {
    const kept = async () => [await idsIn(admin, 'documents'), filesIn('blobs', 'documents')];
    const [before, content] = [await kept(), make()];
    const refusal = { code: 'BAD_USER_INPUT', message: expect.stringMatching(cause) };
    await expect(send(admin, { name, content })).rejects.toMatchObject(refusal);
    await expect(inParts(name, content)).rejects.toMatchObject(refusal);

    const [documents, blobs] = await kept();
    expect(documents).toEqual(before[0]);
    // A sweep may meanwhile destroy what other tests left, and the day's seal may be written.
    expect(blobs?.filter((path) => !before[1]?.includes(path) && !path.includes('/seal-'))).toEqual([]);
  });
});

it.each([
  ['<img src=x onerror=alert(1)>.txt', 'img src=x onerror=alert(1).txt'],
  ['a"; filename="b.exe\r\nSet-Cookie: c=d.txt', 'a; filename=b.exeSet-Cookie c=d.txt'],
  ['../..\\etc/Zoë 学生\u202efdp.txt', 'Zoë 学生fdp.txt'],
])('keeps the name %j as text, and out of the headers', async (name, cleaned) => {
  const id = await store(admin, { name });
  expect(await readDocument(admin, id, 'originalFileName sanitizedFileName')).toEqual({
    originalFileName: name,
    sanitizedFileName: cleaned,
  });
  const { headers } = await download(admin, `/files/documents/${id}`);
  const [, plain, encoded] =
    /^attachment; filename="([^"\\]+)"(?:; filename\*=UTF-8''([\w%.]+))?$/.exec(
      headers.get('content-disposition') ?? '',
    ) ?? [];
  expect(encoded ? decodeURIComponent(encoded) : plain).toBe(cleaned);
  expect(headers.has('set-cookie')).toBe(false);
});

describe('what is stored', () => {
  it('holds no plaintext in files, events, the outbox or logs, and no token or password anywhere', async () => {
    const secret = (what: string) => `${what}-${school.tag}`;
    const [content, name, description, adminNotes, findings, password, part] = [
      'content',
      'name',
      'about',
      'notes',
      'findings',
      'password',
      'part',
    ].map(secret);
    const id = await store(admin, { name: `${name}.txt`, content: `${content}\n`.repeat(9000), description });
    await update(admin, id, { adminNotes });
    await review(admin, id, 'NOTE', { findings });
    const link = await share(admin, id, { password });
    expect(await redeem(await openLink(link, password))).toContain(content);
    await sendPart(admin, await startUpload(admin, 'half.txt', 1000), 0, String(part));

    const rowsOf = async (service: string, table: string) =>
      (await sql(service, `SELECT * FROM ${table}`))
        .flatMap(Object.values)
        .map((value) => Buffer.from(Buffer.isBuffer(value) ? value : JSON.stringify(value)));
    const foundIn = (places: Buffer[], secrets: (string | undefined)[]) =>
      secrets.filter((text) => places.some((place) => place.includes(String(text))));
    const sealed = [
      ...[...filesIn('blobs', 'documents'), ...filesIn('logs')].map((path) => readFileSync(path)),
      ...(await rowsOf('documents', 'events')),
      ...(await rowsOf('documents', 'outbox')),
    ];
    expect(foundIn(sealed, [id, content, name, description, adminNotes, findings, part])).toEqual([id]);

    const tables = await sql<{ name: string }>(
      'documents',
      "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'",
    );
    const everywhere = [...sealed];
    for (const table of tables) everywhere.push(...(await rowsOf('documents', table.name)));
    expect(foundIn(everywhere, [hashOf(link.token), link.token, password, content])).toEqual([
      hashOf(link.token),
    ]);
  });

  it.each<[string, (stored: Buffer) => Buffer]>([
    ['a changed byte', (stored) => stored.fill(stored.readUInt8(150_000) ^ 1, 150_000, 150_001)],
    ['a cut end', (stored) => stored.subarray(0, -1)],
  ])('fails its download after %s, and the failure is on record', async (_what, damage) => {
    const id = await store(admin, { content: 'a line\n'.repeat(30_000) });
    const opened = await openLink(await share(admin, id));
    const { path } = await storageOf(id);
    writeFileSync(path, damage(readFileSync(path)));

    const failure = { message: expect.stringMatching(/damaged|changed/) };
    await expect(contentOf(admin, id)).rejects.toMatchObject(failure);
    await expect(redeem(opened)).rejects.toMatchObject(failure);
    expect(await readManagement(id, 'accessHistory(first: 2) { nodes { success } }')).toEqual({
      accessHistory: { nodes: [{ success: false }, { success: false }] },
    });
  });
});

describe('a resumable upload', () => {
  it('goes on only from its offset, and becomes a document under its id', async () => {
    const path = await startUpload(admin, 'notes.txt', 6);
    await sendPart(admin, path, 0, 'abc');
    expect(await outcomeOf(sendPart(admin, path, 0, 'abc'))).toBe('CONFLICT');
    expect(await outcomeOf(readDocument(admin, basename(path)))).toBe('NOT_FOUND');
    await sendPart(admin, path, 3, 'def');
    expect([await offsetOf(admin, path), await contentOf(admin, await scanned(basename(path)))]).toEqual([
      6,
      'abcdef',
    ]);
  });

  it('leaves no part behind when it is cancelled', async () => {
    const before = filesIn('blobs', 'documents');
    const added = () =>
      filesIn('blobs', 'documents').filter((file) => !before.includes(file) && !file.includes('/seal-'));
    const path = await startUpload(admin, 'notes.txt', 6);
    await sendPart(admin, path, 0, 'abc');
    expect(added()).toHaveLength(1);
    await tus(admin, 'DELETE', path);
    expect([await outcomeOf(offsetOf(admin, path)), added()]).toEqual(['NOT_FOUND', []]);
  });

  it('of 100 MB has the same hash after it is cut off, and the service is killed', async () => {
    const content = Buffer.from(randomBytes(50 * MB).toString('hex'), 'latin1');
    const { credentials } = await GatewayClient.signIn(installation.url, admin.email, PASSWORD);
    const path = await startUpload(admin, 'long.txt', content.length);
    const uploadUrl = installation.url + path;

    const headers = {
      ...credentials(),
      'tus-resumable': '1.0.0',
      'upload-offset': 0,
      'content-length': content.length,
    };
    const cut = request(uploadUrl, { method: 'PATCH', headers }).on('error', () => undefined);
    cut.write(content.subarray(0, 12 * MB), () => cut.destroy());
    await eventually(async () => expect(await offsetOf(admin, path)).toBe(10 * MB));

    const pid = pidOf('documents');
    const parts: { url: string; offset: number }[] = [];
    await new Promise((onSuccess, onError) => {
      new Upload(content, {
        ...{ uploadUrl, onSuccess, onError },
        endpoint: `${installation.url}/files/uploads`,
        metadata: { name: 'long.txt' },
        headers: credentials(),
        chunkSize: 20 * MB,
        retryDelays: Array(400).fill(250),
        onBeforeRequest: (sent) => {
          if (sent.getMethod() !== 'PATCH') return;
          parts.push({ url: sent.getURL(), offset: Number(sent.getHeader('Upload-Offset')) });
          if (parts.length === 3) process.kill(pid, 'SIGKILL');
        },
      }).start();
    });

    expect(pidOf('documents')).not.toBe(pid);
    expect(parts.slice(0, 4)).toEqual([10, 30, 50, 50].map((mb) => ({ url: uploadUrl, offset: mb * MB })));
    const id = await scanned(basename(path));
    expect(await readDocument(admin, id, 'fileHash scanStatus')).toEqual({
      fileHash: hashOf(content),
      scanStatus: 'CLEAN',
    });
    expect((await download(admin, `/files/documents/${id}`)).bytes.equals(content)).toBe(true);
    // Other tests read every stored file.
    await review(admin, id, 'DESTROY');
    await eventually(async () =>
      expect(await readDocument(admin, id, 'encryptionStatus')).toEqual({ encryptionStatus: 'destroyed' }),
    );
  }, 300_000);
});
