apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: clamav-out
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: documents } }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/name: clamav } }
      ports: [{ port: 3310 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: clamav-in
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: clamav } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: documents } }
      ports: [{ port: 3310 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: virus-signatures
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: clamav } }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            {
              cidr: 0.0.0.0/0,
              except: [10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, 169.254.0.0/16, 100.64.0.0/10],
            }
      ports: [{ port: 443 }]
