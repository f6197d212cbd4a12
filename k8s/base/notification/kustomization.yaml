apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../parts/service
namePrefix: notification-
labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/name: notification
patches:
  - target: { kind: Deployment }
    path: deployment.yaml
