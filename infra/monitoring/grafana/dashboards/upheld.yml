apiVersion: 1
providers:
  - name: Upheld
    folder: Upheld
    type: file
    options:
      path: /etc/dashboards
