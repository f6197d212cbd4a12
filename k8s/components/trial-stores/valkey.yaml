# It saves nothing: the databases know every pending job.
apiVersion: v1
kind: Service
metadata:
  name: valkey
spec:
  selector: { app.kubernetes.io/name: valkey }
  ports:
    - { name: valkey, port: 6379 }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: valkey
spec:
  selector: { matchLabels: { app.kubernetes.io/name: valkey } }
  template:
    metadata:
      labels: { app.kubernetes.io/name: valkey }
    spec:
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
          image: valkey/valkey:9-alpine
          command:
            [
              valkey-server,
              --bind,
              0.0.0.0,
              --port,
              '6379',
              --requirepass,
              $(VALKEY_PASSWORD),
              --maxmemory-policy,
              noeviction,
              --save,
              '',
              --appendonly,
              'no',
            ]
          env:
            - name: VALKEY_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: VALKEY_PASSWORD } }
          readinessProbe:
            tcpSocket: { port: 6379 }
          resources:
            requests: { cpu: 50m, memory: 64Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
