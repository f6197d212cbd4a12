apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: upheld
  annotations:
    # Any controller must let through uploads of 100 MB, and pass on the live events as they come.
    nginx.ingress.kubernetes.io/proxy-body-size: 110m
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-request-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '180'
spec:
  tls:
    - hosts: [upheld.example.org]
      secretName: upheld-tls
  rules:
    - host: upheld.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: gateway, port: { name: http } }
