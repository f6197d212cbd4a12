apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      initContainers:
        - name: await-migrations
          command: [upheld, migrate, --wait, transcription]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_TRANSCRIPTION_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://$(UPHELD_NAMESPACE)_transcription:$(DATABASE_PASSWORD)@$(DATABASE_HOST)/$(UPHELD_NAMESPACE)_transcription?$(DATABASE_OPTIONS)
      containers:
        - name: main
          command: [node, services/transcription/dist/main.js]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_TRANSCRIPTION_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://$(UPHELD_NAMESPACE)_transcription:$(DATABASE_PASSWORD)@$(DATABASE_HOST)/$(UPHELD_NAMESPACE)_transcription?$(DATABASE_OPTIONS)
            - name: UPHELD_SPEECH_KEY
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_SPEECH_KEY } }
          envFrom:
            - configMapRef: { name: upheld }
            # The settings of a chat model.
            - secretRef: { name: upheld-transcription, optional: true }
