apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-deny
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: dns
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress:
    - to:
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: kube-system } }
      ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
---
# Give the ingress controller's namespace this label.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ingress-controller
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector: { matchLabels: { upheld/ingress: 'true' } }
      ports: [{ port: 8080 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway-to-services-out
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/component: api } }
      ports: [{ port: 8080 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway-to-services-in
spec:
  podSelector: { matchLabels: { app.kubernetes.io/component: api } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
      ports: [{ port: 8080 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: transcription-to-speech-out
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: transcription } }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector: { matchLabels: { app.kubernetes.io/name: speech } }
      ports: [{ port: 8080 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: transcription-to-speech-in
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: speech } }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: transcription } }
      ports: [{ port: 8080 }]
---
# Give the namespace of Prometheus and of the trace collector this label.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: monitoring
spec:
  podSelector:
    {
      matchExpressions:
        [{ key: app.kubernetes.io/component, operator: In, values: [gateway, api, worker, speech] }],
    }
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector: { matchLabels: { upheld/monitoring: 'true' } }
      ports: [{ port: 9464 }]
  egress:
    - to:
        - namespaceSelector: { matchLabels: { upheld/monitoring: 'true' } }
      ports: [{ port: 4318 }]
---
# For single sign-on, texts, and the speech model's download.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: public-https
spec:
  podSelector:
    {
      matchExpressions:
        [{ key: app.kubernetes.io/name, operator: In, values: [identity, notification, speech] }],
    }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            {
              cidr: 0.0.0.0/0,
              except: [10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, 169.254.0.0/16, 100.64.0.0/10],
            }
      ports: [{ port: 443 }]
