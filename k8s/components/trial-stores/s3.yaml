# SeaweedFS. All but its S3 ports stay on the pod's loopback.
apiVersion: v1
kind: Service
metadata:
  name: s3
spec:
  selector: { app.kubernetes.io/name: s3 }
  ports:
    - { name: s3, port: 8333 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: s3
spec:
  serviceName: s3
  selector: { matchLabels: { app.kubernetes.io/name: s3 } }
  template:
    metadata:
      labels: { app.kubernetes.io/name: s3 }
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
          image: chrislusf/seaweedfs:4.18
          command:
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
          workingDir: /data
          env:
            - name: AWS_ACCESS_KEY_ID
              valueFrom: { secretKeyRef: { name: upheld, key: S3_ACCESS_KEY } }
            - name: AWS_SECRET_ACCESS_KEY
              valueFrom: { secretKeyRef: { name: upheld, key: S3_SECRET_KEY } }
            - name: WEED_JWT_FILER_SIGNING_KEY
              valueFrom: { secretKeyRef: { name: upheld, key: S3_FILER_KEY } }
            - name: WEED_JWT_FILER_SIGNING_READ_KEY
              valueFrom: { secretKeyRef: { name: upheld, key: S3_FILER_KEY } }
          readinessProbe:
            httpGet: { path: /healthz, port: 8333 }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            - { name: data, mountPath: /data }
      volumes:
        - { name: tmp, emptyDir: {} }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 20Gi } }
