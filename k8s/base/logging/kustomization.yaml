apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../parts/service
namePrefix: logging-
labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/name: logging
patches:
  - target: { kind: Deployment }
    path: deployment.yaml
