# One of each store, with no standby. They are for a trial.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - postgres.yaml
  - nats.yaml
  - valkey.yaml
  - s3.yaml
  - mailpit.yaml
  - network.yaml
configMapGenerator:
  - name: upheld
    behavior: merge
    literals:
      - DATABASE_HOST=postgres:5432
      - DATABASE_OPTIONS=sslmode=disable
      - S3_ENDPOINT=http://s3:8333
      - S3_BUCKET=upheld
      - S3_REGION=us-east-1
