apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../parts/process
labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/name: gateway
      app.kubernetes.io/component: gateway
patches:
  - target: { name: process }
    patch: |
      - { op: replace, path: /metadata/name, value: gateway }
  - target: { kind: Deployment }
    path: deployment.yaml
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/scaleTargetRef/name, value: gateway }
      - { op: replace, path: /spec/maxReplicas, value: 12 }
