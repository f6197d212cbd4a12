apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres-out
spec:
  podSelector:
    { matchExpressions: [{ key: app.kubernetes.io/component, operator: In, values: [api, worker, job] }] }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/name: postgres } }
      ports: [{ port: 5432 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres-in
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: postgres } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            {
              matchExpressions:
                [{ key: app.kubernetes.io/component, operator: In, values: [api, worker, job] }],
            }
      ports: [{ port: 5432 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: s3-out
spec:
  podSelector:
    { matchExpressions: [{ key: app.kubernetes.io/component, operator: In, values: [api, worker, job] }] }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/name: s3 } }
      ports: [{ port: 8333 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: s3-in
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: s3 } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            {
              matchExpressions:
                [{ key: app.kubernetes.io/component, operator: In, values: [api, worker, job] }],
            }
      ports: [{ port: 8333 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nats-out
spec:
  podSelector:
    { matchExpressions: [{ key: app.kubernetes.io/component, operator: In, values: [gateway, api, worker] }] }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/name: nats } }
      ports: [{ port: 4222 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nats-in
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: nats } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            {
              matchExpressions:
                [{ key: app.kubernetes.io/component, operator: In, values: [gateway, api, worker] }],
            }
      ports: [{ port: 4222 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: valkey-out
spec:
  podSelector:
    { matchExpressions: [{ key: app.kubernetes.io/component, operator: In, values: [api, worker] }] }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/name: valkey } }
      ports: [{ port: 6379 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: valkey-in
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: valkey } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            { matchExpressions: [{ key: app.kubernetes.io/component, operator: In, values: [api, worker] }] }
      ports: [{ port: 6379 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: mailpit-out
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: notification } }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/name: mailpit } }
      ports: [{ port: 1025 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: mailpit-in
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: mailpit } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: notification } }
      ports: [{ port: 1025 }]
