apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: main
          command: [node, gateway/dist/main.js]
          env:
            - name: UPHELD_PRINCIPAL_KEY
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_PRINCIPAL_KEY } }
            - name: UPHELD_OPERATOR_KEY
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_OPERATOR_KEY } }
            - name: NATS_URL
              valueFrom: { secretKeyRef: { name: upheld, key: NATS_URL } }
            - { name: UPHELD_IDENTITY_URL, value: 'http://identity-api:8080' }
            - { name: UPHELD_ROSTERING_URL, value: 'http://rostering-api:8080' }
            - { name: UPHELD_LOGGING_URL, value: 'http://logging-api:8080' }
            - { name: UPHELD_TRANSCRIPTION_URL, value: 'http://transcription-api:8080' }
            - { name: UPHELD_DOCUMENTS_URL, value: 'http://documents-api:8080' }
            - { name: UPHELD_NOTIFICATION_URL, value: 'http://notification-api:8080' }
            # For the upheld command, run in this pod.
            - { name: UPHELD_URL, value: 'http://localhost:8080' }
