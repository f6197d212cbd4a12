apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: main
          command: [node, speech/dist/main.js]
          env:
            - name: UPHELD_SPEECH_KEY
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_SPEECH_KEY } }
            - { name: UPHELD_WHISPER_THREADS, value: '2' }
          # Once it has the model.
          readinessProbe:
            httpGet: { path: /health/ready, port: http }
          resources:
            requests: { cpu: '1', memory: 1536Mi }
            limits: { memory: 3Gi }
          volumeMounts:
            - { name: models, mountPath: /data }
      volumes:
        - name: models
          emptyDir: { sizeLimit: 4Gi }
