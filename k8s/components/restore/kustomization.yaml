# Add it, with backup, to the first apply of a new installation. Every service then waits for the restore.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: { kind: Job, name: migrate }
    patch: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: migrate
      spec:
        template:
          spec:
            containers:
              - name: main
                command: [upheld, restore, /backups/$(RESTORE_FROM)]
                env:
                  - name: UPHELD_MASTER_KEYS
                    valueFrom: { secretKeyRef: { name: upheld, key: UPHELD_MASTER_KEYS } }
                resources:
                  limits: { memory: 2Gi }
                volumeMounts:
                  - { name: backups, mountPath: /backups, readOnly: true }
            volumes:
              - { name: backups, persistentVolumeClaim: { claimName: backups } }
