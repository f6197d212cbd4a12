import { once } from 'node:events';
import { globSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { startThrowaway } from '@upheld/infra/client';
import { freePort, run, toolPath, workspaceRoot } from '@upheld/infra/deployment';
import { eventually } from '@upheld/platform/testing';
import { helpersFor, LATE, MINUTES, smallSchool } from './support.ts';

const monitoring = join(workspaceRoot, 'infra/monitoring');
const read = (path) => readFileSync(join(monitoring, path), 'utf8');
const promtool = async (...args) => run(await toolPath('promtool'), args, { cwd: monitoring });
const alerts = [...read('alerts.yml').matchAll(/alert: (\w+)[^]*?runbook_url: (\S+)/g)];
const panelQueries = globSync('dashboards/*.json', { cwd: monitoring }).flatMap((path) =>
  JSON.parse(read(path)).panels.flatMap(({ targets }) => targets.map(({ expr }) => expr)),
);

describe('the alert rules', () => {
  it(
    "pass promtool's checks and tests",
    async () => {
      expect(await promtool('check', 'config', 'prometheus.yml')).toContain(`${alerts.length} rules found`);
      expect(await promtool('test', 'rules', 'alerts.test.yml')).toContain('SUCCESS');
    },
    5 * MINUTES,
  );

  it.each(alerts.map(([, name, link]) => [name, link]))(
    '%s is tested, and links to its runbook entry',
    (name, link) => {
      expect(read('alerts.test.yml')).toContain(`name: ${name} fires`);
      expect(link).toBe(`docs/runbook.md#${name.toLowerCase()}`);
      expect(read('../../docs/runbook.md')).toContain(`\n## ${name}\n`);
    },
  );
});

describe('a running system', () => {
  // OTLP's JSON encoding, as a collector receives it.
  const spans = [];
  const collector = createServer(async (request, response) => {
    for (const { resource, scopeSpans } of (await json(request)).resourceSpans) {
      const process = resource.attributes.find(({ key }) => key === 'service.name').value.stringValue;
      spans.push(...scopeSpans.flatMap((scope) => scope.spans.map((span) => ({ process, ...span }))));
    }
    response.setHeader('content-type', 'application/json').end('{}');
  });
  let running, helpers, people, metricsPort;

  async function scrape() {
    const { processes } = JSON.parse(readFileSync(join(running.home, 'running.json'), 'utf8'));
    const own = processes.filter(({ name, address }) => address.includes('/health/') && name !== 'gateway');
    const urls = [
      ...own.map(({ address }) => new URL('/metrics', address)),
      `http://127.0.0.1:${metricsPort}/metrics`,
    ];
    return (await Promise.all(urls.map(async (url) => (await fetch(url)).text()))).join('\n');
  }
  const valueOf = (text, name, ...labels) =>
    Number(
      text
        .split('\n')
        .find((line) => line.startsWith(`${name}{`) && labels.every((label) => line.includes(label)))
        ?.split(' ')
        .at(-1),
    );

  beforeAll(async () => {
    await once(collector.listen(0, '127.0.0.1'), 'listening');
    metricsPort = await freePort();
    running = await startThrowaway({
      speech: true,
      env: {
        UPHELD_WHISPER_MODEL: 'openai/whisper-base',
        UPHELD_METRICS_PORT: String(metricsPort),
        OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}`,
        OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
        OTEL_BSP_SCHEDULE_DELAY: '200',
        LOG_LEVEL: 'debug',
      },
    });
    helpers = await helpersFor(running.home);
    people = await smallSchool(helpers);
  }, 10 * MINUTES);
  afterAll(async () => {
    await running?.stop();
    collector.close();
  }, 5 * MINUTES);

  it('follows one save through the gateway, a service, NATS and a job, and logs its trace id in each', async () => {
    const { teacher, meeting, school } = people;
    const entries = [helpers.marked(meeting.slots[0], 'NOT_PROVIDED')];
    const input = { requestId: crypto.randomUUID(), meetingId: meeting.id, entries, ...LATE };
    const query = `mutation ${school.tag}($input: RecordLogInput!) { recordLog(input: $input) { id } }`;
    const headers = { 'content-type': 'application/json' };
    const answer = await teacher.fetch('/graphql', {
      method: 'POST',
      headers,
      body: JSON.stringify({ query, variables: { input } }),
    });
    const traceId = answer.headers.get('x-trace-id');

    await eventually(() => {
      const trace = spans.filter((span) => span.traceId === traceId);
      const pathTo = (span) =>
        span
          ? [
              ...pathTo(trace.find(({ spanId }) => spanId === span.parentSpanId)),
              `${span.process}: ${span.name}`,
            ]
          : [];
      expect(pathTo(trace.find(({ name }) => name === 'job email'))).toEqual([
        'gateway: POST /graphql',
        'gateway: POST logging',
        'logging: POST /graphql',
        'notification: process upheld.logging.v1.MeetingLogged',
        'notification: job email',
      ]);
      expect(trace.map(({ name }) => name)).toContain('publish upheld.logging.v1.MeetingLogged');
    });
    for (const name of ['gateway', 'logging', 'notification'])
      expect(readFileSync(join(running.logDirectory, `${name}.log`), 'utf8')).toContain(
        `"trace_id":"${traceId}"`,
      );
    expect(JSON.stringify(spans)).not.toContain(school.tag);
  });

  it('has every metric that a dashboard or an alert names', async () => {
    const text = await scrape();
    const named = new Set(
      [...panelQueries, read('alerts.yml')].join(' ').match(/\b(upheld|process|nodejs)_\w+/g),
    );
    expect(named.size).toBeGreaterThan(20);
    expect(
      [...named].filter((name) => Number.isNaN(valueOf(text.replaceAll('+Inf\n', '1\n'), name, 'process="'))),
    ).toEqual([]);
    expect(
      valueOf(text, 'upheld_operations_total', 'process="gateway"', 'operation="recordLog"', 'outcome="OK"'),
    ).toBe(1);
  });

  it("keeps callers' words out of the labels", async () => {
    const { teacher, school } = people;
    await teacher.request(`query ${school.tag} { ${school.tag}: schools { id } }`);
    await teacher.request(`{ ${school.tag} }`);
    await teacher.fetch(`/files/${school.tag}`);
    expect(await scrape()).not.toContain(school.tag);
  });

  it('shows the outbox ageing while NATS is frozen, and still answers a scrape', async () => {
    const meeting = await helpers.meetingOf(people.teacher, 'Algebra', helpers.WEEK_1.tue);
    const age = async () => valueOf(await scrape(), 'upheld_outbox_oldest_age_seconds', 'process="logging"');
    process.kill(running.pids.nats, 'SIGSTOP');
    try {
      await helpers.save(people.teacher, meeting, meeting.slots.map(helpers.provided), LATE);
      await eventually(async () => expect(await age()).toBeGreaterThan(1));
      expect(valueOf(await scrape(), 'upheld_dependency_up', 'process="logging"', '"nats"')).toBe(0);
    } finally {
      process.kill(running.pids.nats, 'SIGCONT');
    }
    await eventually(async () => expect(await age()).toBe(0));
  });
});
