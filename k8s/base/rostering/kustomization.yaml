apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../parts/service
namePrefix: rostering-
labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/name: rostering
patches:
  - target: { kind: Deployment }
    path: deployment.yaml
  # It reads a whole district's roster.
  - target: { kind: Deployment, name: worker }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/resources/requests/memory, value: 1Gi }
      - { op: replace, path: /spec/template/spec/containers/0/resources/limits/memory, value: 2Gi }
