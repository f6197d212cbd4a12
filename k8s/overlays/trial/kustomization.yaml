apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: upheld
resources:
  - ../../base
components:
  - ../../components/clamav
  - ../../components/trial-stores
images:
  - { name: upheld, newName: registry.example.org/upheld, newTag: 0.1.0 }
configMapGenerator:
  - name: upheld
    behavior: merge
    literals:
      - UPHELD_PUBLIC_URL=https://upheld.example.org
      - UPHELD_TIME_ZONE=America/Chicago
      # The network of the ingress controller's pods.
      - UPHELD_TRUSTED_PROXIES=10.244.0.0/16
patches:
  - target: { kind: Ingress }
    patch: |
      - { op: replace, path: /spec/rules/0/host, value: upheld.example.org }
      - { op: replace, path: /spec/tls/0/hosts/0, value: upheld.example.org }
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/minReplicas, value: 1 }
      - { op: replace, path: /spec/maxReplicas, value: 2 }
