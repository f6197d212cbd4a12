import { heading, joined, paragraph } from '../../reports/formats/pdf/content.ts';
import type { Block, Cell } from '../../reports/formats/pdf/layout.ts';
import type { FiledEntry, FiledSlot } from '../ledger-file.ts';
import type { PacketData } from '../packet-data.ts';
import { versionTitles } from './plans.ts';
import { classTitle, day, deadline, moment, names, OUTCOMES, STATUSES, weekday } from './wording.ts';

function attested({ accommodations }: FiledSlot, entry: FiledEntry): string[] {
  const items = entry.items.map(({ accommodationId, outcome, reason }) => {
    const text = accommodations.find(({ id }) => id === accommodationId)?.text ?? '';
    return `• ${OUTCOMES[outcome]}: ${text}${reason ? ` — Reason: ${reason}` : ''}`;
  });
  const { absent, additionalSupports, note, reason, version } = entry;
  return [
    ...(absent ? ['The student was absent.'] : items),
    additionalSupports.length > 0 ? `Beyond the plan: ${additionalSupports.join('; ')}` : '',
    note ? `Note: ${note}` : '',
    reason ? `Why ${version > 1 ? 'corrected' : 'late'}: ${reason}` : '',
  ].filter(Boolean);
}

const signed = ({ version, recordedAt, deviceTime, author, bySubstitute }: FiledEntry): string =>
  `${version > 1 ? 'Corrected' : 'Logged'} ${moment(recordedAt)} by ${author.name}${bySubstitute ? ', as a substitute' : ''}` +
  (deviceTime && Math.abs(Date.parse(recordedAt) - Date.parse(deviceTime)) >= 60_000
    ? ` (${moment(deviceTime)} by their device's clock)`
    : '');

/** The entry that counts, and under it those that it corrected, newest first. */
function record(slot: FiledSlot): Cell {
  const [latest, ...earlier] = slot.entries.toReversed();
  const due = `Due by ${deadline(slot.dueAt)}`;
  if (!latest)
    return { text: slot.accommodations.map(({ text }) => `• No log: ${text}`).join('\n'), detail: due };
  const replaced = earlier.flatMap((entry) => [
    `Replaced entry. ${signed(entry)}:`,
    ...attested(slot, entry),
  ]);
  return {
    text: attested(slot, latest).join('\n'),
    detail: joined([signed(latest), ...replaced, slot.late ? due : null], '\n'),
  };
}

function* byClass(data: PacketData, slots: readonly FiledSlot[]): Generator<Block> {
  const titles = versionTitles(data.planVersions);
  for (const klass of data.classes) {
    const own = slots.filter(({ classId }) => classId === klass.id);
    if (own.length === 0) continue;
    yield { tag: 'H3', text: `${classTitle(klass)} (${own.length})` };
    yield {
      tag: 'Table',
      columns: [
        { header: 'Date', width: 62 },
        { header: 'Status', width: 74 },
        { header: 'Teachers and plan', width: 100 },
        { header: 'What was logged', width: 286 },
      ],
      rows: own.map((slot) => [
        {
          text: day(slot.date),
          detail: joined([weekday(slot.date), slot.cycleDay && `Cycle day ${slot.cycleDay}`], '\n'),
        },
        {
          text: STATUSES[slot.status],
          bold: slot.status === 'MISSING' || slot.status === 'NON_COMPLIANT',
          detail: joined([slot.late ? 'Late' : null, slot.entries.length > 1 ? 'Corrected' : null], ', '),
        },
        {
          text: names(slot.teachers),
          detail: joined(
            slot.planVersionIds.map((id) => titles.get(id) ?? null),
            ', ',
          ),
        },
        record(slot),
      ]),
    };
  }
}

const FINDINGS: [label: string, test: (slot: FiledSlot) => boolean][] = [
  ['Non-compliant', ({ status }) => status === 'NON_COMPLIANT'],
  ['Missing', ({ status }) => status === 'MISSING'],
  ['Logged late', ({ late }) => late],
  ['Corrected', ({ entries }) => entries.length > 1],
];

export function* findings({ classes, slots }: PacketData): Generator<Block> {
  const rows = FINDINGS.flatMap(([label, test]) =>
    classes.flatMap((klass) => {
      const dates = slots
        .filter((slot) => slot.classId === klass.id && test(slot))
        .map(({ date }) => day(date));
      const cells = [
        { text: label, bold: true },
        { text: classTitle(klass) },
        { text: String(dates.length) },
      ];
      return dates.length > 0 ? [[...cells, { text: dates.join('; ') }]] : [];
    }),
  );
  yield heading('Gaps, late logs and corrections');
  if (rows.length === 0) return yield paragraph('There are none in this period.');
  yield {
    tag: 'Table',
    columns: [
      { header: 'Kind', width: 80 },
      { header: 'Class', width: 122 },
      { header: 'Slots', width: 34 },
      { header: 'Dates', width: 286 },
    ],
    rows,
  };
  if (slots.some(({ late, status }) => late && status === 'EXCUSED'))
    yield paragraph(
      'An excused slot that was logged late is listed here, but is not in the totals’ Late column.',
    );
}

export function* everySlot(data: PacketData): Generator<Block> {
  const { slots, noLongerExpected } = data;
  yield heading(`Every slot (${slots.length})`);
  if (slots.length === 0) yield paragraph('No accommodations were expected in this period.');
  yield* byClass(data, slots);
  if (noLongerExpected.length === 0) return;
  yield heading(`No longer expected (${noLongerExpected.length})`);
  yield paragraph(
    'These were logged, and a backdated change of roster, plan or calendar then took their slots away. They are in no total.',
  );
  yield* byClass(data, noLongerExpected);
}
