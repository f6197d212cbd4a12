apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../parts/process
labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/name: speech
      app.kubernetes.io/component: speech
patches:
  - target: { name: process }
    patch: |
      - { op: replace, path: /metadata/name, value: speech }
  - target: { kind: Deployment }
    path: deployment.yaml
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/scaleTargetRef/name, value: speech }
      - { op: replace, path: /spec/metrics/0/resource/target/averageValue, value: 1200m }
