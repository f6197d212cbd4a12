apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../process
labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/component: api
patches:
  - target: { name: process }
    patch: |
      - { op: replace, path: /metadata/name, value: api }
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/scaleTargetRef/name, value: api }
  - target: { kind: Deployment }
    patch: |
      - { op: add, path: /spec/template/spec/containers/0/env, value: [{ name: UPHELD_ROLE, value: api }] }
