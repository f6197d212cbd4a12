# For the Prometheus Operator, whose kinds the cluster must already have.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - pod-monitor.yaml
