# A service is two Deployments: one answers requests, and one runs the relay, consumers and jobs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../api
  - ../worker
patches:
  - target: { kind: Deployment }
    path: deployment.yaml
