global:
  scrape_interval: 30s
  evaluation_interval: 30s
rule_files: [alerts.yml]
scrape_configs:
  - job_name: upheld
    static_configs:
      - targets:
          - gateway:9464
          - identity:9464
          - rostering:9464
          - logging:9464
          - transcription:9464
          - documents:9464
          - notification:9464
          - speech:9464
