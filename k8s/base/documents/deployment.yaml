apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      initContainers:
        - name: await-migrations
          command: [upheld, migrate, --wait, documents]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_DOCUMENTS_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://$(UPHELD_NAMESPACE)_documents:$(DATABASE_PASSWORD)@$(DATABASE_HOST)/$(UPHELD_NAMESPACE)_documents?$(DATABASE_OPTIONS)
      containers:
        - name: main
          command: [node, services/documents/dist/main.js]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_DOCUMENTS_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://$(UPHELD_NAMESPACE)_documents:$(DATABASE_PASSWORD)@$(DATABASE_HOST)/$(UPHELD_NAMESPACE)_documents?$(DATABASE_OPTIONS)
