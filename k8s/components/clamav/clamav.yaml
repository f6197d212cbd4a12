apiVersion: v1
kind: Service
metadata:
  name: clamav
spec:
  selector: { app.kubernetes.io/name: clamav }
  ports:
    - { name: clamd, port: 3310 }
---
# Its signatures are on a volume, because ClamAV's servers refuse those who download them often.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: clamav
spec:
  serviceName: clamav
  selector: { matchLabels: { app.kubernetes.io/name: clamav } }
  template:
    metadata:
      labels: { app.kubernetes.io/name: clamav }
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
      initContainers:
        - name: first-signatures
          image: clamav/clamav-debian:1.4
          command:
            [sh, -c, 'ls /var/lib/clamav/daily.c?d || freshclam --config-file=/settings/freshclam.conf']
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            - { name: signatures, mountPath: /var/lib/clamav }
            - { name: settings, mountPath: /settings }
      containers:
        - name: main
          image: clamav/clamav-debian:1.4
          command: [clamd, --config-file=/settings/clamd.conf]
          readinessProbe:
            tcpSocket: { port: 3310 }
          resources:
            requests: { cpu: 250m, memory: 2Gi }
            limits: { memory: 4Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            - { name: signatures, mountPath: /var/lib/clamav }
            - { name: settings, mountPath: /settings }
        - name: freshclam
          image: clamav/clamav-debian:1.4
          command: [freshclam, --daemon, --config-file=/settings/freshclam.conf]
          resources:
            requests: { cpu: 10m, memory: 64Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            - { name: signatures, mountPath: /var/lib/clamav }
            - { name: settings, mountPath: /settings }
      volumes:
        # A file lies here unencrypted while it is scanned.
        - { name: tmp, emptyDir: { sizeLimit: 4Gi } }
        - { name: settings, configMap: { name: clamav } }
  volumeClaimTemplates:
    - metadata: { name: signatures }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 2Gi } }
