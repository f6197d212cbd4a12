apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: upheld
resources:
  - namespace.yaml
  - network.yaml
  - migrate.yaml
  - ingress.yaml
  - gateway
  - identity
  - rostering
  - logging
  - transcription
  - documents
  - notification
  - speech
labels:
  - includeTemplates: true
    pairs:
      app.kubernetes.io/part-of: upheld
configMapGenerator:
  - name: upheld
    literals:
      - UPHELD_MODE=production
      - UPHELD_NAMESPACE=upheld
      - UPHELD_DRAIN_SECONDS=5
      - UPHELD_STOP_SECONDS=30
      - UPHELD_SPEECH_URL=http://speech:8080/v1
      - UPHELD_SPEECH_LOCAL=true
      - UPHELD_SPEECH_CONCURRENCY=1
