apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../parts/service
namePrefix: identity-
labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/name: identity
patches:
  - target: { kind: Deployment }
    path: deployment.yaml
