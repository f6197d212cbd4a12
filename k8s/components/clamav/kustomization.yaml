apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - clamav.yaml
  - network.yaml
configMapGenerator:
  - name: clamav
    files: [clamd.conf, freshclam.conf]
  - name: upheld
    behavior: merge
    literals:
      - CLAMD_URL=tcp://clamav:3310
