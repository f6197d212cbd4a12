apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: process
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: process }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    # A process has one thread, so its load is a share of a core, whatever it requests.
    - type: Resource
      resource:
        name: cpu
        target: { type: AverageValue, averageValue: 600m }
  behavior:
    # The bell rings every hour.
    scaleDown: { stabilizationWindowSeconds: 3600 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: process
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector: { matchLabels: {} }
