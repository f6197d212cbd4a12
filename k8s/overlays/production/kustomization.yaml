apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: upheld
resources:
  - ../../base
  - network.yaml
components:
  - ../../components/clamav
  - ../../components/backup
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
      - DATABASE_HOST=postgres.example.org:5432
      - DATABASE_OPTIONS=sslmode=verify-full
      - S3_ENDPOINT=https://s3.example.org
      - S3_BUCKET=upheld
      - UPHELD_MAIL_FROM=upheld@example.org
patches:
  - target: { kind: Ingress }
    patch: |
      - { op: replace, path: /spec/rules/0/host, value: upheld.example.org }
      - { op: replace, path: /spec/tls/0/hosts/0, value: upheld.example.org }
