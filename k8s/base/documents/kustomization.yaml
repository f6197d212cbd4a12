apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../parts/service
namePrefix: documents-
labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/name: documents
patches:
  - target: { kind: Deployment }
    path: deployment.yaml
  # It draws thumbnails, in a child process.
  - target: { kind: Deployment, name: worker }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/resources/requests/memory, value: 384Mi }
      - { op: replace, path: /spec/template/spec/containers/0/resources/limits/memory, value: 1Gi }
