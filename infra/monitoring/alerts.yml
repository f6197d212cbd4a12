groups:
  - name: upheld
    rules:
      - alert: UpheldProcessMissing
        expr: |
          absent(process_start_time_seconds{process="gateway"}) or
          absent(process_start_time_seconds{process="identity"}) or
          absent(process_start_time_seconds{process="rostering"}) or
          absent(process_start_time_seconds{process="logging"}) or
          absent(process_start_time_seconds{process="transcription"}) or
          absent(process_start_time_seconds{process="documents"}) or
          absent(process_start_time_seconds{process="notification"})
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: 'No replica of {{ $labels.process }} is running'
          runbook_url: docs/runbook.md#upheldprocessmissing
      - alert: UpheldReplicaDown
        expr: up{job="upheld"} == 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} does not answer a scrape'
          runbook_url: docs/runbook.md#upheldreplicadown
      - alert: UpheldRequestsFailing
        expr: |
          sum by (process) (rate(upheld_operations_total{kind=~"query|mutation",outcome=~"INTERNAL_SERVER_ERROR|UNAVAILABLE"}[5m]))
            / sum by (process) (rate(upheld_operations_total{kind=~"query|mutation"}[5m])) > 0.05
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: 'Over 5% of the requests to {{ $labels.process }} fail'
          runbook_url: docs/runbook.md#upheldrequestsfailing
      - alert: UpheldSavesSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(upheld_operation_duration_seconds_bucket{process="gateway",operation="recordLog"}[5m]))) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'The slowest 5% of saves take over a second'
          runbook_url: docs/runbook.md#upheldsavesslow
      - alert: UpheldOutboxStuck
        expr: max by (process) (upheld_outbox_oldest_age_seconds) > 300
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.process }} has events that it cannot publish'
          runbook_url: docs/runbook.md#upheldoutboxstuck
      - alert: UpheldConsumerBehind
        expr: max by (consumer, event) (upheld_consumer_lag_seconds) > 300
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.consumer }} is over five minutes behind on {{ $labels.event }}'
          runbook_url: docs/runbook.md#upheldconsumerbehind
      - alert: UpheldMessagesParked
        expr: max by (process) (upheld_parked_messages) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.process }} has parked messages'
          runbook_url: docs/runbook.md#upheldmessagesparked
      - alert: UpheldQueueStuck
        expr: max by (process, queue) (upheld_queue_oldest_age_seconds) > 1800
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'A job has waited over 30 minutes in the {{ $labels.queue }} queue of {{ $labels.process }}'
          runbook_url: docs/runbook.md#upheldqueuestuck
      - alert: UpheldJobsGivenUp
        expr: max by (process, queue) (upheld_queue_given_up) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.process }} gave up on {{ $labels.queue }} jobs in the last day'
          runbook_url: docs/runbook.md#upheldjobsgivenup
      - alert: UpheldPoolExhausted
        expr: min_over_time(upheld_database_pool_waiting[5m]) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Queries of {{ $labels.process }} keep waiting for a connection'
          runbook_url: docs/runbook.md#upheldpoolexhausted
      - alert: UpheldDependencyDown
        expr: max by (process, dependency) (upheld_dependency_up) == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.process }} cannot reach {{ $labels.dependency }}'
          runbook_url: docs/runbook.md#uphelddependencydown
      - alert: UpheldQuarantineGrowing
        expr: max(upheld_quarantined_documents) - max(upheld_quarantined_documents offset 1h) >= 5
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Five or more documents were quarantined within an hour'
          runbook_url: docs/runbook.md#upheldquarantinegrowing
      - alert: UpheldSignaturesOld
        expr: min(upheld_scanner_signature_age_seconds) > 3 * 86400
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: 'The virus signatures are over three days old'
          runbook_url: docs/runbook.md#upheldsignaturesold
      - alert: UpheldSealOld
        expr: min by (process) (upheld_seal_age_seconds) > 2 * 86400
        for: 30m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.process }} has no intact seal from the last two days'
          runbook_url: docs/runbook.md#upheldsealold
      - alert: UpheldBackupOld
        expr: min(upheld_backup_age_seconds) > 36 * 3600
        for: 30m
        labels: { severity: critical }
        annotations:
          summary: 'No backup has finished in 36 hours'
          runbook_url: docs/runbook.md#upheldbackupold
