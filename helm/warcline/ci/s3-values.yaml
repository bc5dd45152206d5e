# An archive on S3, and the Kafka of examples/strimzi.yaml.
image:
  prefix: registry.example.org/archives
archive:
  s3:
    location: s3://archive/warcline
    endpoint: https://s3.example.org
    existingSecret: warcline-s3
kafka:
  bootstrapServers: warcline-kafka-bootstrap:9093
  tls:
    enabled: true
    existingSecret: warcline-cluster-ca-cert
  sasl:
    user: warcline
    existingSecret: warcline
tokens:
  existingSecret: warcline-tokens
