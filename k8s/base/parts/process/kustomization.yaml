# What every process has. Its user renames it, labels it, and gives it a command.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - scaling.yaml
  - service.yaml
