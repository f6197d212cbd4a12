apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      initContainers:
        - name: await-migrations
          command: [upheld, migrate, --wait, rostering]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_ROSTERING_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://$(UPHELD_NAMESPACE)_rostering:$(DATABASE_PASSWORD)@$(DATABASE_HOST)/$(UPHELD_NAMESPACE)_rostering?$(DATABASE_OPTIONS)
      containers:
        - name: main
          command:
            [node, --max-semi-space-size=16, --heap-growing-percent=30, services/rostering/dist/main.js]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_ROSTERING_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://$(UPHELD_NAMESPACE)_rostering:$(DATABASE_PASSWORD)@$(DATABASE_HOST)/$(UPHELD_NAMESPACE)_rostering?$(DATABASE_OPTIONS)
            - { name: MALLOC_ARENA_MAX, value: '1' }
