# Put the networks of your stores in place of 192.0.2.0/24, which leads nowhere.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres-and-s3
spec:
  podSelector:
    { matchExpressions: [{ key: app.kubernetes.io/component, operator: In, values: [api, worker, job] }] }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock: { cidr: 192.0.2.0/24 }
      ports: [{ port: 5432 }, { port: 443 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nats
spec:
  podSelector:
    { matchExpressions: [{ key: app.kubernetes.io/component, operator: In, values: [gateway, api, worker] }] }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock: { cidr: 192.0.2.0/24 }
      ports: [{ port: 4222 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis
spec:
  podSelector:
    { matchExpressions: [{ key: app.kubernetes.io/component, operator: In, values: [api, worker] }] }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock: { cidr: 192.0.2.0/24 }
      ports: [{ port: 6379 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: smtp
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: notification } }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock: { cidr: 192.0.2.0/24 }
      ports: [{ port: 465 }, { port: 587 }]
