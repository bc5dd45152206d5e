# A Kafka for ci/s3-values.yaml, by the Strimzi operator. It makes the Secrets warcline and warcline-cluster-ca-cert.
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: nodes
  labels: {strimzi.io/cluster: warcline}
spec:
  replicas: 3
  roles: [controller, broker]
  storage: {type: persistent-claim, size: 200Gi}
---
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: warcline
spec:
  kafka:
    listeners:
      - name: tls
        port: 9093
        type: internal
        tls: true
        authentication: {type: scram-sha-512}
    authorization: {type: simple}
    config:
      auto.create.topics.enable: false
      default.replication.factor: 3
      min.insync.replicas: 2
  entityOperator:
    userOperator: {}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: warcline
  labels: {strimzi.io/cluster: warcline}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - resource: {type: topic, name: warcline., patternType: prefix}
        operations: [All]
      - resource: {type: group, name: warcline., patternType: prefix}
        operations: [All]
      - resource: {type: transactionalId, name: warcline., patternType: prefix}
        operations: [All]
