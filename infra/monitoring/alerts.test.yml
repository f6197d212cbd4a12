rule_files: [alerts.yml]
evaluation_interval: 1m
tests:
  - name: UpheldProcessMissing fires
    interval: 1m
    input_series:
      - { series: 'process_start_time_seconds{process="gateway"}', values: '1+0x120' }
      - { series: 'process_start_time_seconds{process="identity"}', values: '1+0x120' }
      - { series: 'process_start_time_seconds{process="rostering"}', values: '1+0x120' }
      - { series: 'process_start_time_seconds{process="transcription"}', values: '1+0x120' }
      - { series: 'process_start_time_seconds{process="documents"}', values: '1+0x120' }
      - { series: 'process_start_time_seconds{process="notification"}', values: '1+0x120' }
    alert_rule_test:
      - { alertname: UpheldProcessMissing, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldProcessMissing
        eval_time: 90m
        exp_alerts:
          - exp_labels: { process: logging, severity: critical }
            exp_annotations:
              summary: 'No replica of logging is running'
              runbook_url: docs/runbook.md#upheldprocessmissing
  - name: UpheldProcessMissing stays quiet
    interval: 1m
    input_series:
      - { series: 'process_start_time_seconds{process="gateway"}', values: '1+0x120' }
      - { series: 'process_start_time_seconds{process="identity"}', values: '1+0x120' }
      - { series: 'process_start_time_seconds{process="rostering"}', values: '1+0x120' }
      - { series: 'process_start_time_seconds{process="logging"}', values: '1+0x120' }
      - { series: 'process_start_time_seconds{process="transcription"}', values: '1+0x120' }
      - { series: 'process_start_time_seconds{process="documents"}', values: '1+0x120' }
      - { series: 'process_start_time_seconds{process="notification"}', values: '1+0x120' }
    alert_rule_test:
      - { alertname: UpheldProcessMissing, eval_time: 90m, exp_alerts: [] }
  - name: UpheldReplicaDown fires
    interval: 1m
    input_series:
      - { series: 'up{job="upheld",instance="a"}', values: '0+0x120' }
    alert_rule_test:
      - { alertname: UpheldReplicaDown, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldReplicaDown
        eval_time: 90m
        exp_alerts:
          - exp_labels: { job: upheld, instance: a, severity: warning }
            exp_annotations:
              summary: 'a does not answer a scrape'
              runbook_url: docs/runbook.md#upheldreplicadown
  - name: UpheldReplicaDown stays quiet
    interval: 1m
    input_series:
      - { series: 'up{job="upheld",instance="a"}', values: '1+0x120' }
    alert_rule_test:
      - { alertname: UpheldReplicaDown, eval_time: 90m, exp_alerts: [] }
  - name: UpheldRequestsFailing fires
    interval: 1m
    input_series:
      - {
          series: 'upheld_operations_total{process="logging",kind="mutation",outcome="OK"}',
          values: '0+90x120',
        }
      - {
          series: 'upheld_operations_total{process="logging",kind="mutation",outcome="UNAVAILABLE"}',
          values: '0+10x120',
        }
    alert_rule_test:
      - { alertname: UpheldRequestsFailing, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldRequestsFailing
        eval_time: 90m
        exp_alerts:
          - exp_labels: { process: logging, severity: critical }
            exp_annotations:
              summary: 'Over 5% of the requests to logging fail'
              runbook_url: docs/runbook.md#upheldrequestsfailing
  - name: UpheldRequestsFailing stays quiet
    interval: 1m
    input_series:
      - {
          series: 'upheld_operations_total{process="logging",kind="mutation",outcome="OK"}',
          values: '0+50x120',
        }
      - {
          series: 'upheld_operations_total{process="logging",kind="mutation",outcome="FORBIDDEN"}',
          values: '0+50x120',
        }
      - {
          series: 'upheld_operations_total{process="logging",kind="mutation",outcome="UNAVAILABLE"}',
          values: '0+1x120',
        }
    alert_rule_test:
      - { alertname: UpheldRequestsFailing, eval_time: 90m, exp_alerts: [] }
  - name: UpheldSavesSlow fires
    interval: 1m
    input_series:
      - {
          series: 'upheld_operation_duration_seconds_bucket{process="gateway",operation="recordLog",le="1"}',
          values: '0+50x120',
        }
      - {
          series: 'upheld_operation_duration_seconds_bucket{process="gateway",operation="recordLog",le="2.5"}',
          values: '0+100x120',
        }
      - {
          series: 'upheld_operation_duration_seconds_bucket{process="gateway",operation="recordLog",le="+Inf"}',
          values: '0+100x120',
        }
    alert_rule_test:
      - { alertname: UpheldSavesSlow, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldSavesSlow
        eval_time: 90m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: 'The slowest 5% of saves take over a second'
              runbook_url: docs/runbook.md#upheldsavesslow
  - name: UpheldSavesSlow stays quiet
    interval: 1m
    input_series:
      - {
          series: 'upheld_operation_duration_seconds_bucket{process="gateway",operation="recordLog",le="1"}',
          values: '0+99x120',
        }
      - {
          series: 'upheld_operation_duration_seconds_bucket{process="gateway",operation="recordLog",le="2.5"}',
          values: '0+100x120',
        }
      - {
          series: 'upheld_operation_duration_seconds_bucket{process="gateway",operation="recordLog",le="+Inf"}',
          values: '0+100x120',
        }
    alert_rule_test:
      - { alertname: UpheldSavesSlow, eval_time: 90m, exp_alerts: [] }
  - name: UpheldOutboxStuck fires
    interval: 1m
    input_series:
      - { series: 'upheld_outbox_oldest_age_seconds{process="logging"}', values: '400+60x120' }
    alert_rule_test:
      - { alertname: UpheldOutboxStuck, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldOutboxStuck
        eval_time: 90m
        exp_alerts:
          - exp_labels: { process: logging, severity: critical }
            exp_annotations:
              summary: 'logging has events that it cannot publish'
              runbook_url: docs/runbook.md#upheldoutboxstuck
  - name: UpheldOutboxStuck stays quiet
    interval: 1m
    input_series:
      - { series: 'upheld_outbox_oldest_age_seconds{process="logging"}', values: '2+0x120' }
    alert_rule_test:
      - { alertname: UpheldOutboxStuck, eval_time: 90m, exp_alerts: [] }
  - name: UpheldConsumerBehind fires
    interval: 1m
    input_series:
      - {
          series: 'upheld_consumer_lag_seconds{consumer="identity",event="AuditRecorded"}',
          values: '400+60x120',
        }
    alert_rule_test:
      - { alertname: UpheldConsumerBehind, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldConsumerBehind
        eval_time: 90m
        exp_alerts:
          - exp_labels: { consumer: identity, event: AuditRecorded, severity: warning }
            exp_annotations:
              summary: 'identity is over five minutes behind on AuditRecorded'
              runbook_url: docs/runbook.md#upheldconsumerbehind
  - name: UpheldConsumerBehind stays quiet
    interval: 1m
    input_series:
      - {
          series: 'upheld_consumer_lag_seconds{consumer="identity",event="AuditRecorded"}',
          values: '10+0x120',
        }
    alert_rule_test:
      - { alertname: UpheldConsumerBehind, eval_time: 90m, exp_alerts: [] }
  - name: UpheldMessagesParked fires
    interval: 1m
    input_series:
      - { series: 'upheld_parked_messages{process="logging"}', values: '1+0x120' }
    alert_rule_test:
      - { alertname: UpheldMessagesParked, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldMessagesParked
        eval_time: 90m
        exp_alerts:
          - exp_labels: { process: logging, severity: warning }
            exp_annotations:
              summary: 'logging has parked messages'
              runbook_url: docs/runbook.md#upheldmessagesparked
  - name: UpheldMessagesParked stays quiet
    interval: 1m
    input_series:
      - { series: 'upheld_parked_messages{process="logging"}', values: '0+0x120' }
    alert_rule_test:
      - { alertname: UpheldMessagesParked, eval_time: 90m, exp_alerts: [] }
  - name: UpheldQueueStuck fires
    interval: 1m
    input_series:
      - { series: 'upheld_queue_oldest_age_seconds{process="documents",queue="scan"}', values: '2000+60x120' }
    alert_rule_test:
      - { alertname: UpheldQueueStuck, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldQueueStuck
        eval_time: 90m
        exp_alerts:
          - exp_labels: { process: documents, queue: scan, severity: warning }
            exp_annotations:
              summary: 'A job has waited over 30 minutes in the scan queue of documents'
              runbook_url: docs/runbook.md#upheldqueuestuck
  - name: UpheldQueueStuck stays quiet
    interval: 1m
    input_series:
      - { series: 'upheld_queue_oldest_age_seconds{process="documents",queue="scan"}', values: '30+0x120' }
    alert_rule_test:
      - { alertname: UpheldQueueStuck, eval_time: 90m, exp_alerts: [] }
  - name: UpheldJobsGivenUp fires
    interval: 1m
    input_series:
      - { series: 'upheld_queue_given_up{process="documents",queue="scan"}', values: '1+0x120' }
    alert_rule_test:
      - { alertname: UpheldJobsGivenUp, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldJobsGivenUp
        eval_time: 90m
        exp_alerts:
          - exp_labels: { process: documents, queue: scan, severity: warning }
            exp_annotations:
              summary: 'documents gave up on scan jobs in the last day'
              runbook_url: docs/runbook.md#upheldjobsgivenup
  - name: UpheldJobsGivenUp stays quiet
    interval: 1m
    input_series:
      - { series: 'upheld_queue_given_up{process="documents",queue="scan"}', values: '0+0x120' }
    alert_rule_test:
      - { alertname: UpheldJobsGivenUp, eval_time: 90m, exp_alerts: [] }
  - name: UpheldPoolExhausted fires
    interval: 1m
    input_series:
      - { series: 'upheld_database_pool_waiting{process="logging"}', values: '3+0x120' }
    alert_rule_test:
      - { alertname: UpheldPoolExhausted, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldPoolExhausted
        eval_time: 90m
        exp_alerts:
          - exp_labels: { process: logging, severity: warning }
            exp_annotations:
              summary: 'Queries of logging keep waiting for a connection'
              runbook_url: docs/runbook.md#upheldpoolexhausted
  - name: UpheldPoolExhausted stays quiet
    interval: 1m
    input_series:
      - {
          series: 'upheld_database_pool_waiting{process="logging"}',
          values: '9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0',
        }
    alert_rule_test:
      - { alertname: UpheldPoolExhausted, eval_time: 90m, exp_alerts: [] }
  - name: UpheldDependencyDown fires
    interval: 1m
    input_series:
      - { series: 'upheld_dependency_up{process="logging",dependency="postgres"}', values: '0+0x120' }
    alert_rule_test:
      - { alertname: UpheldDependencyDown, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldDependencyDown
        eval_time: 90m
        exp_alerts:
          - exp_labels: { process: logging, dependency: postgres, severity: critical }
            exp_annotations:
              summary: 'logging cannot reach postgres'
              runbook_url: docs/runbook.md#uphelddependencydown
  - name: UpheldDependencyDown stays quiet
    interval: 1m
    input_series:
      - {
          series: 'upheld_dependency_up{process="logging",dependency="postgres",instance="a"}',
          values: '0+0x120',
        }
      - {
          series: 'upheld_dependency_up{process="logging",dependency="postgres",instance="b"}',
          values: '1+0x120',
        }
    alert_rule_test:
      - { alertname: UpheldDependencyDown, eval_time: 90m, exp_alerts: [] }
  - name: UpheldQuarantineGrowing fires
    interval: 1m
    input_series:
      - { series: 'upheld_quarantined_documents', values: '0+1x120' }
    alert_rule_test:
      - { alertname: UpheldQuarantineGrowing, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldQuarantineGrowing
        eval_time: 90m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: 'Five or more documents were quarantined within an hour'
              runbook_url: docs/runbook.md#upheldquarantinegrowing
  - name: UpheldQuarantineGrowing stays quiet
    interval: 1m
    input_series:
      - { series: 'upheld_quarantined_documents', values: '40+0x120' }
    alert_rule_test:
      - { alertname: UpheldQuarantineGrowing, eval_time: 90m, exp_alerts: [] }
  - name: UpheldSignaturesOld fires
    interval: 1m
    input_series:
      - { series: 'upheld_scanner_signature_age_seconds', values: '300000+60x120' }
    alert_rule_test:
      - { alertname: UpheldSignaturesOld, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldSignaturesOld
        eval_time: 90m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: 'The virus signatures are over three days old'
              runbook_url: docs/runbook.md#upheldsignaturesold
  - name: UpheldSignaturesOld stays quiet
    interval: 1m
    input_series:
      - { series: 'upheld_scanner_signature_age_seconds', values: '80000+60x120' }
    alert_rule_test:
      - { alertname: UpheldSignaturesOld, eval_time: 90m, exp_alerts: [] }
  - name: UpheldSealOld fires
    interval: 1m
    input_series:
      - { series: 'upheld_seal_age_seconds{process="logging"}', values: '200000+60x120' }
    alert_rule_test:
      - { alertname: UpheldSealOld, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldSealOld
        eval_time: 90m
        exp_alerts:
          - exp_labels: { process: logging, severity: critical }
            exp_annotations:
              summary: 'logging has no intact seal from the last two days'
              runbook_url: docs/runbook.md#upheldsealold
  - name: UpheldSealOld stays quiet
    interval: 1m
    input_series:
      - { series: 'upheld_seal_age_seconds{process="logging"}', values: '80000+60x120' }
    alert_rule_test:
      - { alertname: UpheldSealOld, eval_time: 90m, exp_alerts: [] }
  - name: UpheldBackupOld fires
    interval: 1m
    input_series:
      - { series: 'upheld_backup_age_seconds', values: '140000+60x120' }
    alert_rule_test:
      - { alertname: UpheldBackupOld, eval_time: 2m, exp_alerts: [] }
      - alertname: UpheldBackupOld
        eval_time: 90m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: 'No backup has finished in 36 hours'
              runbook_url: docs/runbook.md#upheldbackupold
  - name: UpheldBackupOld stays quiet
    interval: 1m
    input_series:
      - { series: 'upheld_backup_age_seconds', values: '80000+60x120' }
    alert_rule_test:
      - { alertname: UpheldBackupOld, eval_time: 90m, exp_alerts: [] }
