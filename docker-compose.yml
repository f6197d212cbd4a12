# The whole system on one machine. First: npx upheld secrets --with-stores > .env
name: upheld

x-image: &image
  image: upheld
  pull_policy: never
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-process: &process
  <<: *image
  restart: unless-stopped
  stop_grace_period: 15s
  healthcheck:
    test:
      [
        CMD,
        node,
        -e,
        "fetch('http://127.0.0.1:8080/health/serving').then(({ ok }) => process.exit(ok ? 0 : 1))",
      ]
    interval: 20s
    timeout: 10s
    start_period: 2m
    start_interval: 3s

x-service: &service
  <<: *process
  depends_on:
    migrate: { condition: service_completed_successfully }
    nats: { condition: service_healthy }
    valkey: { condition: service_healthy }
    s3: { condition: service_healthy }

x-settings: &settings
  NATS_URL: nats://upheld:${NATS_PASSWORD:?Run npx upheld secrets --with-stores > .env}@nats:4222
  UPHELD_PRINCIPAL_KEY: ${UPHELD_PRINCIPAL_KEY:?}
  UPHELD_PUBLIC_URL: ${UPHELD_PUBLIC_URL:-http://localhost:${PORT:-4000}}
  OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}
  LOG_LEVEL: ${LOG_LEVEL:-info}

x-storage-settings: &storage-settings
  UPHELD_MASTER_KEYS: ${UPHELD_MASTER_KEYS:?}
  UPHELD_TIME_ZONE: ${UPHELD_TIME_ZONE:-UTC}
  S3_ENDPOINT: http://s3:8333
  S3_BUCKET: upheld
  S3_REGION: us-east-1
  S3_ACCESS_KEY: upheld
  S3_SECRET_KEY: ${S3_SECRET_KEY:?}

x-service-settings: &service-settings
  <<: [*settings, *storage-settings]
  REDIS_URL: redis://:${VALKEY_PASSWORD:?}@valkey:6379

x-store: &store
  restart: unless-stopped
  security_opt: ['no-new-privileges:true']

x-check: &check
  interval: 10s
  timeout: 5s
  start_period: 1m
  start_interval: 2s

services:
  gateway:
    <<: *process
    command: [node, gateway/dist/main.js]
    ports: ['${UPHELD_HOST:-127.0.0.1}:${PORT:-4000}:8080']
    depends_on:
      identity: { condition: service_started }
      rostering: { condition: service_started }
      logging: { condition: service_started }
      transcription: { condition: service_started }
      documents: { condition: service_started }
      notification: { condition: service_started }
    environment:
      <<: *settings
      UPHELD_OPERATOR_KEY: ${UPHELD_OPERATOR_KEY:?}
      UPHELD_TRUSTED_PROXIES: ${UPHELD_TRUSTED_PROXIES:-}
      UPHELD_URL: http://localhost:8080
      UPHELD_IDENTITY_URL: http://identity:8080
      UPHELD_ROSTERING_URL: http://rostering:8080
      UPHELD_LOGGING_URL: http://logging:8080
      UPHELD_TRANSCRIPTION_URL: http://transcription:8080
      UPHELD_DOCUMENTS_URL: http://documents:8080
      UPHELD_NOTIFICATION_URL: http://notification:8080

  identity:
    <<: *service
    command: [node, services/identity/dist/main.js]
    env_file: [{ path: identity.env, required: false }]
    environment:
      <<: *service-settings
      DATABASE_URL: postgres://upheld_identity:${UPHELD_IDENTITY_DATABASE_PASSWORD}@postgres:5432/upheld_identity

  rostering:
    <<: *service
    command: [node, --max-semi-space-size=16, --heap-growing-percent=30, services/rostering/dist/main.js]
    environment:
      <<: *service-settings
      DATABASE_URL: postgres://upheld_rostering:${UPHELD_ROSTERING_DATABASE_PASSWORD}@postgres:5432/upheld_rostering
      MALLOC_ARENA_MAX: '1'

  logging:
    <<: *service
    command: [node, --max-semi-space-size=8, --heap-growing-percent=15, services/logging/dist/main.js]
    environment:
      <<: *service-settings
      DATABASE_URL: postgres://upheld_logging:${UPHELD_LOGGING_DATABASE_PASSWORD}@postgres:5432/upheld_logging
      MALLOC_ARENA_MAX: '1'

  transcription:
    <<: *service
    command: [node, services/transcription/dist/main.js]
    env_file: [{ path: transcription.env, required: false }]
    environment:
      <<: *service-settings
      DATABASE_URL: postgres://upheld_transcription:${UPHELD_TRANSCRIPTION_DATABASE_PASSWORD}@postgres:5432/upheld_transcription
      UPHELD_SPEECH_URL: http://speech:8080/v1
      UPHELD_SPEECH_KEY: ${UPHELD_SPEECH_KEY}
      UPHELD_SPEECH_LOCAL: 'true'

  documents:
    <<: *service
    command: [node, services/documents/dist/main.js]
    environment:
      <<: *service-settings
      DATABASE_URL: postgres://upheld_documents:${UPHELD_DOCUMENTS_DATABASE_PASSWORD}@postgres:5432/upheld_documents
      CLAMD_URL: tcp://clamav:3310

  notification:
    <<: *service
    command: [node, services/notification/dist/main.js]
    env_file: [{ path: notification.env, required: false }]
    environment:
      <<: *service-settings
      DATABASE_URL: postgres://upheld_notification:${UPHELD_NOTIFICATION_DATABASE_PASSWORD}@postgres:5432/upheld_notification
      SMTP_URL: ${UPHELD_SMTP_URL:-smtp://upheld:${MAILPIT_PASSWORD}@mailpit:1025}

  speech:
    <<: *process
    command: [node, speech/dist/main.js]
    environment:
      UPHELD_SPEECH_KEY: ${UPHELD_SPEECH_KEY:?}
      UPHELD_WHISPER_MODEL: ${UPHELD_WHISPER_MODEL:-}
    volumes: ['speech:/data']

  # It also builds the image, and takes and restores backups.
  migrate:
    <<: *image
    build: { context: ., dockerfile: infra/Dockerfile }
    pull_policy: build
    command: [upheld, migrate]
    depends_on:
      postgres: { condition: service_healthy }
      s3: { condition: service_healthy }
    environment:
      <<: *storage-settings
      DATABASE_URL: postgres://upheld:${POSTGRES_PASSWORD:?}@postgres:5432/postgres
      UPHELD_IDENTITY_DATABASE_PASSWORD: ${UPHELD_IDENTITY_DATABASE_PASSWORD:?}
      UPHELD_ROSTERING_DATABASE_PASSWORD: ${UPHELD_ROSTERING_DATABASE_PASSWORD:?}
      UPHELD_LOGGING_DATABASE_PASSWORD: ${UPHELD_LOGGING_DATABASE_PASSWORD:?}
      UPHELD_TRANSCRIPTION_DATABASE_PASSWORD: ${UPHELD_TRANSCRIPTION_DATABASE_PASSWORD:?}
      UPHELD_DOCUMENTS_DATABASE_PASSWORD: ${UPHELD_DOCUMENTS_DATABASE_PASSWORD:?}
      UPHELD_NOTIFICATION_DATABASE_PASSWORD: ${UPHELD_NOTIFICATION_DATABASE_PASSWORD:?}

  postgres:
    <<: *store
    image: postgres:18-bookworm
    command: [postgres, -c, max_connections=400, -c, jit=off, -c, timezone=UTC, -c, log_error_verbosity=terse]
    shm_size: 512m
    environment:
      POSTGRES_USER: upheld
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --lc-ctype=C.UTF-8 --data-checksums
    volumes: ['postgres:/var/lib/postgresql']
    healthcheck: { <<: *check, test: [CMD, pg_isready, --host=127.0.0.1] }

  nats:
    <<: *store
    image: nats:2.11-alpine
    command:
      [
        nats-server,
        --addr,
        0.0.0.0,
        --port,
        '4222',
        --http_port,
        '8222',
        --jetstream,
        --store_dir,
        /data,
        --user,
        upheld,
        --pass,
        '${NATS_PASSWORD}',
      ]
    volumes: ['nats:/data']
    healthcheck: { <<: *check, test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8222/healthz'] }

  # It saves nothing: the databases know every pending job.
  valkey:
    <<: *store
    image: valkey/valkey:9-alpine
    user: valkey
    command:
      [
        valkey-server,
        --bind,
        0.0.0.0,
        --port,
        '6379',
        --requirepass,
        '${VALKEY_PASSWORD}',
        --maxmemory-policy,
        noeviction,
        --save,
        '',
        --appendonly,
        'no',
      ]
    environment:
      REDISCLI_AUTH: ${VALKEY_PASSWORD}
    healthcheck: { <<: *check, test: [CMD-SHELL, valkey-cli ping | grep -q PONG] }

  s3:
    <<: *store
    image: chrislusf/seaweedfs:4.18
    entrypoint:
      [
        weed,
        -logtostderr,
        server,
        -dir=/data,
        -ip=127.0.0.1,
        -ip.bind=127.0.0.1,
        -master.telemetry=false,
        -master.volumeSizeLimitMB=1024,
        -volume.max=100,
        -s3,
        -s3.ip.bind=0.0.0.0,
        -s3.port=8333,
        -s3.port.iceberg=0,
      ]
    environment:
      AWS_ACCESS_KEY_ID: upheld
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET_KEY}
      WEED_JWT_FILER_SIGNING_KEY: ${S3_FILER_KEY:?}
      WEED_JWT_FILER_SIGNING_READ_KEY: ${S3_FILER_KEY}
    volumes: ['s3:/data']
    healthcheck: { <<: *check, test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8333/healthz'] }

  # The image's own start runs freshclam beside clamd.
  clamav:
    <<: *store
    image: clamav/clamav-debian:1.4
    environment:
      CLAMD_CONF_StreamMaxLength: '110M'
      CLAMD_CONF_MaxFileSize: '310M'
      CLAMD_CONF_PCREMaxFileSize: '310M'
      CLAMD_CONF_MaxScanSize: '1000M'
      CLAMD_CONF_MaxRecursion: '17'
      CLAMD_CONF_MaxFiles: '10000'
      CLAMD_CONF_MaxScanTime: '120000'
      CLAMD_CONF_AlertExceedsMax: 'yes'
      CLAMD_CONF_AlertEncrypted: 'yes'
      CLAMD_CONF_HeuristicScanPrecedence: 'no'
    volumes: ['clamav:/var/lib/clamav']
    healthcheck: { <<: *check, test: [CMD, clamdcheck.sh], start_period: 10m }

  mailpit:
    <<: *store
    image: axllent/mailpit:v1.27
    command:
      [
        --smtp,
        '0.0.0.0:1025',
        --listen,
        '0.0.0.0:8025',
        --max,
        '5000',
        --disable-version-check,
        --smtp-disable-rdns,
        --smtp-auth-allow-insecure,
      ]
    ports: ['127.0.0.1:8025:8025']
    environment:
      MP_DATABASE: /data/mail.db
      MP_SMTP_AUTH: upheld:${MAILPIT_PASSWORD:?}
      MP_UI_AUTH: upheld:${MAILPIT_PASSWORD}
    volumes: ['mailpit:/data']
    healthcheck: { <<: *check, test: [CMD, /mailpit, readyz] }

  prometheus:
    <<: *store
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    ports: ['127.0.0.1:9090:9090']
    volumes: ['./infra/monitoring:/etc/prometheus:ro', 'prometheus:/prometheus']
    healthcheck: { <<: *check, test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:9090/-/ready'] }

  grafana:
    <<: *store
    profiles: [monitoring]
    image: grafana/grafana:12.1.0
    ports: ['127.0.0.1:3000:3000']
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?}
      GF_ANALYTICS_REPORTING_ENABLED: 'false'
      GF_ANALYTICS_CHECK_FOR_UPDATES: 'false'
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: 'false'
      GF_NEWS_NEWS_FEED_ENABLED: 'false'
    volumes:
      - ./infra/monitoring/grafana:/etc/grafana/provisioning:ro
      - ./infra/monitoring/dashboards:/etc/dashboards:ro
      - grafana:/var/lib/grafana
    healthcheck: { <<: *check, test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:3000/api/health'] }

volumes:
  postgres:
  nats:
  s3:
  clamav:
  speech:
  mailpit:
  prometheus:
  grafana:
