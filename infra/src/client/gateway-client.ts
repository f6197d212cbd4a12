import { operatorToken } from '@upheld/platform/core';

export interface GraphqlResponse<T> {
  data?: T | null;
  errors?: { message: string; path?: (string | number)[]; extensions?: { code?: string } }[];
}

/** A refusal by the gateway or a service. `code` is `FORBIDDEN`, `CONFLICT` and so on. */
export class GatewayError extends Error {
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

type Variables = Record<string, unknown>;

async function bodyOf<T>(response: Response): Promise<T & { code?: string; message?: string }> {
  if (response.headers.get('content-type')?.includes('json')) return (await response.json()) as T & object;
  await response.body?.cancel();
  throw new GatewayError('UNAVAILABLE', `${response.url} answered ${response.status}, and not with JSON.`);
}

/** One caller of a running gateway. */
export class GatewayClient {
  readonly url: string;
  /** The headers that say who calls, for those who send requests in their own way. */
  readonly credentials: () => Record<string, string>;

  /** With no credentials, the caller is not signed in. */
  constructor(url: string, credentials: () => Record<string, string> = () => ({})) {
    this.url = url;
    this.credentials = credentials;
  }

  static operator({ url, operatorKey }: { url: string; operatorKey: string }): GatewayClient {
    return new GatewayClient(url, () => ({ authorization: `Operator ${operatorToken(operatorKey)}` }));
  }

  static async signIn(url: string, username: string, password: string): Promise<GatewayClient> {
    const response = await new GatewayClient(url).#send(
      'mutation SignIn($username: String!, $password: String!) { signIn(username: $username, password: $password) { expiresInSeconds } }',
      { username, password },
    );
    dataOf(await graphqlBodyOf(response));
    const cookie = response.headers
      .getSetCookie()
      .map((header) => header.split(';')[0])
      .join('; ');
    return new GatewayClient(url, () => ({ cookie }));
  }

  /** Any route, with this caller's credentials. Only a gateway that cannot be reached throws. */
  async fetch(
    path: string,
    init: RequestInit & { headers?: Record<string, string> } = {},
  ): Promise<Response> {
    try {
      return await fetch(new URL(path, this.url), {
        ...init,
        headers: { ...this.credentials(), ...init.headers },
      });
    } catch (cause) {
      throw new GatewayError('UNAVAILABLE', `The gateway at ${this.url} does not answer`, { cause });
    }
  }

  /** The whole answer, errors included. */
  async request<T>(query: string, variables: Variables = {}): Promise<GraphqlResponse<T>> {
    return graphqlBodyOf<T>(await this.#send(query, variables));
  }

  /** The data. The first error is thrown as a `GatewayError`. */
  async graphql<T>(query: string, variables: Variables = {}): Promise<T> {
    return dataOf(await this.request<T>(query, variables));
  }

  /** Posts to a route that answers in JSON. A refusal is thrown as a `GatewayError`. */
  async post<T>(path: string, content?: Blob): Promise<T> {
    const payload = content && { body: content, headers: { 'content-type': 'application/octet-stream' } };
    return this.#json(path, { method: 'POST', ...payload });
  }

  get<T>(path: string): Promise<T> {
    return this.#json(path, {});
  }

  async #json<T>(path: string, init: Parameters<GatewayClient['fetch']>[1]): Promise<T> {
    const response = await this.fetch(path, init);
    const body = await bodyOf<T>(response);
    if (response.ok) return body;
    throw new GatewayError(
      body.code ?? 'UNAVAILABLE',
      body.message ?? `${path} answered ${response.status}.`,
    );
  }

  #send(query: string, variables: Variables): Promise<Response> {
    const headers = { 'content-type': 'application/json' };
    return this.fetch('/graphql', { method: 'POST', headers, body: JSON.stringify({ query, variables }) });
  }
}

/** A request that is refused before GraphQL sees it has the body of an HTTP error. */
async function graphqlBodyOf<T>(response: Response): Promise<GraphqlResponse<T>> {
  const { code, message, ...body } = await bodyOf<GraphqlResponse<T>>(response);
  return message === undefined ? body : { errors: [{ message, extensions: { code } }] };
}

function dataOf<T>({ data, errors }: GraphqlResponse<T>): T {
  const [error] = errors ?? [];
  if (error) throw new GatewayError(error.extensions?.code ?? 'UNAVAILABLE', error.message);
  if (!data) throw new GatewayError('UNAVAILABLE', 'The gateway answered with no data.');
  return data;
}
