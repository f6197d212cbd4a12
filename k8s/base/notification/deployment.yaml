apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      initContainers:
        - name: await-migrations
          command: [upheld, migrate, --wait, notification]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_NOTIFICATION_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://$(UPHELD_NAMESPACE)_notification:$(DATABASE_PASSWORD)@$(DATABASE_HOST)/$(UPHELD_NAMESPACE)_notification?$(DATABASE_OPTIONS)
      containers:
        - name: main
          command: [node, services/notification/dist/main.js]
          env:
            - name: DATABASE_PASSWORD
              valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_NOTIFICATION_DATABASE_PASSWORD } }
            - name: DATABASE_URL
              value: postgres://$(UPHELD_NAMESPACE)_notification:$(DATABASE_PASSWORD)@$(DATABASE_HOST)/$(UPHELD_NAMESPACE)_notification?$(DATABASE_OPTIONS)
            - name: SMTP_URL
              valueFrom: { secretKeyRef: { name: upheld, key: SMTP_URL } }
          envFrom:
            - configMapRef: { name: upheld }
            # The settings of texts.
            - secretRef: { name: upheld-notification, optional: true }
