apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../process
labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/component: worker
patches:
  - patch: |
      $patch: delete
      apiVersion: v1
      kind: Service
      metadata: { name: process }
  - target: { name: process }
    patch: |
      - { op: replace, path: /metadata/name, value: worker }
  - target: { kind: Deployment }
    patch: |
      - { op: add, path: /spec/template/spec/containers/0/env, value: [{ name: UPHELD_ROLE, value: worker }] }
      - { op: replace, path: /spec/template/spec/containers/0/resources/requests/cpu, value: 100m }
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/scaleTargetRef/name, value: worker }
      - { op: replace, path: /spec/maxReplicas, value: 4 }
