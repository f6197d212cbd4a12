# It catches all e-mail, and sends none on.
apiVersion: v1
kind: Service
metadata:
  name: mailpit
spec:
  selector: { app.kubernetes.io/name: mailpit }
  ports:
    - { name: smtp, port: 1025 }
    - { name: http, port: 8025 }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mailpit
spec:
  selector: { matchLabels: { app.kubernetes.io/name: mailpit } }
  template:
    metadata:
      labels: { app.kubernetes.io/name: mailpit }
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
          image: axllent/mailpit:v1.27
          args:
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
          env:
            - name: MAILPIT_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: MAILPIT_PASSWORD } }
            - { name: MP_SMTP_AUTH, value: 'upheld:$(MAILPIT_PASSWORD)' }
            - { name: MP_UI_AUTH, value: 'upheld:$(MAILPIT_PASSWORD)' }
          readinessProbe:
            httpGet: { path: /readyz, port: 8025 }
          resources:
            requests: { cpu: 10m, memory: 32Mi }
            limits: { memory: 256Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
