apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: backups
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 200Gi } }
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: backup
spec:
  schedule: 0 7 * * *
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 1
      template:
        metadata:
          labels:
            app.kubernetes.io/name: backup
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
              command: [upheld, backup, /backups, --keep, '7', --without-keys]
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
                - name: UPHELD_MASTER_KEYS
                  valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_MASTER_KEYS } }
                - name: S3_ACCESS_KEY
                  valueFrom: { secretKeyRef: { name: upheld, key: S3_ACCESS_KEY } }
                - name: S3_SECRET_KEY
                  valueFrom: { secretKeyRef: { name: upheld, key: S3_SECRET_KEY } }
              resources:
                requests: { cpu: 500m, memory: 256Mi }
                limits: { memory: 2Gi }
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: tmp, mountPath: /tmp }
                - { name: backups, mountPath: /backups }
          volumes:
            - { name: tmp, emptyDir: {} }
            - { name: backups, persistentVolumeClaim: { claimName: backups } }
