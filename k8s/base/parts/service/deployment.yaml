apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      initContainers:
        # Holds a rollout back until the Job has migrated this service's database.
        - name: await-migrations
          image: upheld
          envFrom:
            - configMapRef: { name: upheld }
          resources:
            requests: { cpu: 50m, memory: 128Mi }
            limits: { memory: 256Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      containers:
        - name: main
          env:
            - name: UPHELD_MASTER_KEYS
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_MASTER_KEYS } }
            - name: UPHELD_PRINCIPAL_KEY
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_PRINCIPAL_KEY } }
            - name: NATS_URL
              valueFrom: { secretKeyRef: { name: upheld, key: NATS_URL } }
            - name: REDIS_URL
              valueFrom: { secretKeyRef: { name: upheld, key: REDIS_URL } }
            - name: S3_ACCESS_KEY
              valueFrom: { secretKeyRef: { name: upheld, key: S3_ACCESS_KEY } }
            - name: S3_SECRET_KEY
              valueFrom: { secretKeyRef: { name: upheld, key: S3_SECRET_KEY } }
