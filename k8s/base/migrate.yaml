apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  # A Job cannot be changed, so it removes itself to make room for the next release's.
  ttlSecondsAfterFinished: 120
  backoffLimit: 3
  template:
    metadata:
      labels:
        app.kubernetes.io/name: migrate
        app.kubernetes.io/component: job
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: main
          image: upheld
          command: [upheld, migrate]
          envFrom:
            - configMapRef: { name: upheld }
          env:
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: upheld, key: DATABASE_URL } }
            - name: UPHELD_IDENTITY_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_IDENTITY_DATABASE_PASSWORD } }
            - name: UPHELD_ROSTERING_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_ROSTERING_DATABASE_PASSWORD } }
            - name: UPHELD_LOGGING_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_LOGGING_DATABASE_PASSWORD } }
            - name: UPHELD_TRANSCRIPTION_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_TRANSCRIPTION_DATABASE_PASSWORD } }
            - name: UPHELD_DOCUMENTS_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_DOCUMENTS_DATABASE_PASSWORD } }
            - name: UPHELD_NOTIFICATION_DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_NOTIFICATION_DATABASE_PASSWORD } }
            - name: S3_ACCESS_KEY
              valueFrom: { secretKeyRef: { name: upheld, key: S3_ACCESS_KEY } }
            - name: S3_SECRET_KEY
              valueFrom: { secretKeyRef: { name: upheld, key: S3_SECRET_KEY } }
          resources:
            requests: { cpu: 100m, memory: 192Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
