apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      initContainers:
        - name: await-migrations
          command: [upheld, migrate, --wait, logging]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_LOGGING_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://$(UPHELD_NAMESPACE)_logging:$(DATABASE_PASSWORD)@$(DATABASE_HOST)/$(UPHELD_NAMESPACE)_logging?$(DATABASE_OPTIONS)
      containers:
        - name: main
          command: [node, --max-semi-space-size=8, --heap-growing-percent=15, services/logging/dist/main.js]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_LOGGING_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://$(UPHELD_NAMESPACE)_logging:$(DATABASE_PASSWORD)@$(DATABASE_HOST)/$(UPHELD_NAMESPACE)_logging?$(DATABASE_OPTIONS)
            - { name: MALLOC_ARENA_MAX, value: '1' }
