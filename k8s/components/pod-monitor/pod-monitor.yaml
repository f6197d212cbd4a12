apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: upheld
spec:
  selector:
    matchLabels: { app.kubernetes.io/part-of: upheld }
  podMetricsEndpoints:
    - port: metrics
      relabelings:
        - { targetLabel: job, replacement: upheld }
