import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import pg from 'pg';
import { day } from './day.ts';
import { save, type SaveInput } from './save.ts';

const pool = new pg.Pool({
  connectionString: process.env.DATABASE_URL,
  max: Number(process.env.DATABASE_POOL_SIZE),
  // Otherwise its connections would close during the product's turn, and have to be warmed again.
  idleTimeoutMillis: 0,
});

async function answer(request: IncomingMessage): Promise<object> {
  try {
    const { variables } = (await json(request)) as { variables: { input?: SaveInput; date: string } };
    const teacherId = String(request.headers['teacher-id']);
    if (!variables.input) return { data: { schedule: await day(pool, teacherId, variables.date) } };
    return { data: { recordLog: await save(pool, teacherId, variables.input) } };
  } catch (error) {
    return { errors: [{ message: String(error) }] };
  }
}

const server = createServer(async (request, response) => {
  const body = JSON.stringify(await answer(request));
  response.setHeader('content-type', 'application/json').end(body);
});
server.listen(0, '127.0.0.1', () => {
  process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
});
process.on('disconnect', () => process.exit());
