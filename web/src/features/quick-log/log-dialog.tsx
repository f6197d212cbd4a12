import { useMutation } from '@apollo/client/react';
import { use, useState } from 'react';
import { messageOf } from '../../api/errors.ts';
import { CompleteDayDocument, type MeetingFragment } from '../../generated/graphql.ts';
import { Button } from '../../ui/button.tsx';
import { shortDay } from '../../ui/dates.ts';
import { Dialog, DialogBody, DialogFooter } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { count, dotted } from '../../ui/words.ts';
import { meetingTime } from '../ledger/meeting-time.ts';
import { isPending } from '../ledger/progress.ts';
import { studentName } from '../ledger/vocabulary.ts';
import { discardSave } from '../offline/outbox.ts';
import { useWaitingSave } from '../offline/save-state.tsx';
import { draftOf, type WaitingSave } from '../offline/waiting-save.ts';
import type { UnsavedLog } from '../unsaved-work/kept-log.ts';
import { useOpenLog } from '../unsaved-work/use-open-log.ts';
import { LazyVoicePanel } from '../voice/lazy-voice-panel.tsx';
import type { Completion } from './day-completion.tsx';
import { DiscardQuestion } from './discard-question.tsx';
import { type DraftChange, fill, type LogDraft } from './draft.ts';
import { LogFields } from './log-fields.tsx';
import { nextStudentId } from './next-student.ts';
import { PracticeContext } from './practice.ts';
import { SaveNotice } from './save-notice.tsx';
import { type LogContent, useLogForm } from './use-log-form.ts';
import type { Saved } from './use-save.ts';

export interface LogOptions {
  /** Limits the form to one student. */
  studentId?: string;
  /** A manual log is the same log with a required note. */
  manual?: boolean;
  /** By student id: what the form starts with. The teacher still has to save it. */
  prefill?: Record<string, DraftChange>;
  /** Entries that were begun elsewhere, each with the slot as it was seen there. */
  draft?: LogDraft;
  /** A voice log is the same log. With `studentId`, it is that student's sheet. */
  voice?: boolean;
  /** The recordings whose drafts fill the form. */
  recordingIds?: string[];
  /** What the form held when the user's last session ended. */
  restored?: UnsavedLog['content'];
}

interface LogDialogProps extends LogOptions {
  meeting: MeetingFragment;
  onSaved: () => void;
  onNext: (studentId: string) => void;
  onCompleted: (completion: Completion) => void;
  onClose: () => void;
}

/** The form starts with what waits on the device for its students, and with what was filled in elsewhere. */
function startOf(
  { slots }: MeetingFragment,
  { studentId, prefill, draft }: LogOptions,
  waiting: WaitingSave | undefined,
): LogContent {
  const kept = Object.entries(waiting ? draftOf(waiting) : {}).filter(
    ([id]) => !studentId || id === studentId,
  );
  const filled = slots.reduce<LogDraft>(
    (next, slot) => {
      const change = prefill?.[slot.student.id];
      return change ? fill(next, slot, change) : next;
    },
    { ...Object.fromEntries(kept), ...draft },
  );
  return { draft: filled, suggestions: {}, reason: waiting?.input.reason ?? '' };
}

export function LogDialog({
  studentId,
  manual = false,
  prefill,
  draft,
  voice = false,
  recordingIds = [],
  restored,
  onSaved,
  onNext,
  onCompleted,
  onClose,
  ...props
}: LogDialogProps) {
  const [waiting] = useState(useWaitingSave(props.meeting.id));
  const form = useLogForm(
    props.meeting,
    () => restored ?? startOf(props.meeting, { studentId, prefill, draft }, waiting),
    manual,
  );
  const { meeting, review, saver } = form;
  const [closing, setClosing] = useState(false);
  const [recording, setRecording] = useState(false);
  const [typed, setTyped] = useState(restored?.typed ?? '');
  const content = { draft: form.draft, suggestions: form.suggestions, reason: form.reason, typed };
  const unsaved = form.dirty || typed.trim() !== '';
  const practice = use(PracticeContext);
  useOpenLog(
    unsaved && !practice ? { meetingId: meeting.id, studentId, manual, voice, content } : null,
    restored !== undefined,
  );
  const [completeDay, completing] = useMutation(CompleteDayDocument, {
    variables: { date: meeting.date },
    fetchPolicy: 'no-cache',
  });
  const VoicePanel = practice?.VoicePanel ?? LazyVoicePanel;
  const slots = meeting.slots.filter(({ student }) => !studentId || student.id === studentId);
  const busy = form.sending || completing.loading;
  const sheet = voice && studentId ? slots[0] : undefined;
  const nextId = sheet && nextStudentId(meeting.slots, sheet.student.id);
  const kind = manual ? 'Manual Compliance Log' : voice ? 'Voice Log' : 'Quick Log';
  // Saving closes the dialog, which would cut a recording off.
  const canSave = form.dirty && !recording;

  // Closing then loses nothing, because the device still has all that the form holds.
  const onlyWaiting = waiting && form.untouched && !prefill && !draft && !restored && !typed;

  const saved = (outcome: Saved, goOnTo?: string) => {
    toast(
      outcome === 'waiting'
        ? {
            title: 'Kept on this device',
            description: `${meeting.class.name} will be sent when Upheld can be reached.`,
          }
        : manual
          ? { title: 'Log Created', description: 'Your compliance log has been saved successfully.' }
          : {
              title: voice
                ? 'Voice log saved'
                : prefill
                  ? 'Accommodations submitted successfully!'
                  : 'Quick log saved',
              description: `${meeting.class.name}: ${count(review.changed.length, 'student')}.`,
            },
    );
    onSaved();
    if (goOnTo) onNext(goOnTo);
    else onClose();
  };

  const save = async (goOnTo?: string) => {
    const outcome = await form.submit();
    if (outcome !== 'failed') saved(outcome, goOnTo);
  };

  const complete = async () => {
    const outcome = await form.submit();
    if (outcome === 'waiting') saved(outcome);
    if (outcome !== 'saved') return;
    // `completing.error` shows a failure.
    const result = await completeDay().catch(() => undefined);
    onSaved();
    if (result?.data) onCompleted(result.data.completeDay);
  };

  return (
    <Dialog
      size="lg"
      title={`${kind}: ${sheet ? studentName(sheet.student) : meeting.class.name}`}
      description={dotted(sheet && meeting.class.name, shortDay(meeting.date), meetingTime(meeting))}
      onClose={(unsaved && !onlyWaiting) || recording ? () => setClosing(true) : onClose}
    >
      {practice && <practice.Coach form={form} />}
      <DialogBody>
        <LogFields form={form} slots={slots} noteRequired={manual}>
          {(voice || !studentId) && (
            <VoicePanel
              {...{ form, slots, studentId, recordingIds, typed }}
              onTyped={setTyped}
              onRecording={setRecording}
            />
          )}
        </LogFields>
      </DialogBody>
      <div className="flex flex-col gap-2 border-t px-4 py-3 empty:hidden">
        {restored && unsaved && (
          <Notice
            tone="info"
            title="This is the log that you had open when your session ended. It is not saved yet."
          />
        )}
        {waiting && review.conflicts.length === 0 && saver.state.phase === 'idle' && (
          <Notice
            tone="info"
            title={
              form.dirty
                ? 'This log waits on this device. Saving replaces it.'
                : 'Nothing is left of the log that waits on this device.'
            }
            action={
              !form.dirty &&
              !studentId && <Button onClick={() => discardSave(waiting).then(onClose)}>Remove it</Button>
            }
          >
            {form.dirty && waiting.problem}
          </Notice>
        )}
        <SaveNotice
          state={saver.state}
          hasConflicts={review.conflicts.length > 0}
          manual={manual}
          onStopWaiting={saver.stopWaiting}
        />
        {form.incomplete && (
          <Notice tone="bad" title="Missing Information: complete the marked fields, then save." />
        )}
        {completing.error && (
          <Notice tone="bad" title="Your logs are saved, but the day could not be completed">
            {messageOf(completing.error)}
          </Notice>
        )}
      </div>
      <DialogFooter>
        <p role="status" className="mr-auto text-muted max-sm:w-full max-sm:text-xs">
          {form.dirty
            ? `${review.changed.length} of ${count(slots.length, 'student')} to save`
            : 'Nothing to save yet'}
        </p>
        {!studentId && (
          <Button
            disabled={form.sending || recording || (!form.dirty && isPending(meeting))}
            busy={completing.loading}
            onClick={complete}
          >
            Complete Daily Workflow
          </Button>
        )}
        <Button
          variant={nextId ? 'secondary' : 'primary'}
          disabled={!canSave}
          busy={busy}
          onClick={() => save()}
        >
          {form.sending ? 'Saving...' : sheet ? 'Save' : 'Save Log'}
        </Button>
        {nextId && (
          <Button variant="primary" disabled={!canSave || busy} onClick={() => save(nextId)}>
            Save & Next
          </Button>
        )}
      </DialogFooter>
      {closing && <DiscardQuestion onKeep={() => setClosing(false)} onDiscard={onClose} />}
    </Dialog>
  );
}
