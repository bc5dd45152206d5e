# A trial on one machine: Kafka, S3, the four services and pywb. Its passwords are no secret, so it listens on loopback only.
name: warcline

x-service: &service
  restart: unless-stopped
  depends_on: [kafka, s3]
  environment:
    WARCLINE_HOST: 0.0.0.0
    WARCLINE_WORK: /tmp/work
    WARCLINE_TOKENS_READ: trial-read
    WARCLINE_TOKENS_WRITE: trial-write
    WARCLINE_KAFKA_BOOTSTRAP_SERVERS: kafka:9092
    WARCLINE_ARCHIVE: s3://archive
    WARCLINE_S3_ENDPOINT: http://s3:9000
    WARCLINE_S3_ACCESS_KEY: trial-user
    WARCLINE_S3_SECRET_KEY: trial-password
    WARCLINE_SERVICES_INGEST: http://ingest:8080
    WARCLINE_SERVICES_DEDUPE: http://dedupe:8080
    WARCLINE_SERVICES_CONVERT: http://convert:8080
    WARCLINE_WATCH_FOLDERS_DEFAULT: /crawls
    WARCLINE_REPLAY_EXTERNAL_URL: "http://127.0.0.1:8081/{collection}/{timestamp}/{url}"
    JDK_JAVA_OPTIONS: -Xmx512m

services:
  ingest: {<<: *service, image: "local/warcline-ingest:0.2.0", volumes: ["./crawls:/crawls:ro"]}
  dedupe: {<<: *service, image: "local/warcline-dedupe:0.2.0"}
  convert: {<<: *service, image: "local/warcline-convert:0.2.0"}
  index: {<<: *service, image: "local/warcline-index:0.2.0", ports: ["127.0.0.1:8080:8080"]}

  kafka:
    image: apache/kafka:4.1.0
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1

  s3:
    image: chrislusf/seaweedfs:4.18
    entrypoint: [weed, server, -dir=/data, -ip=s3, -s3, -s3.port=9000]
    environment:
      AWS_ACCESS_KEY_ID: trial-user
      AWS_SECRET_ACCESS_KEY: trial-password
    volumes: ["archive:/data"]

  # It makes the bucket, and ends.
  bucket:
    image: chrislusf/seaweedfs:4.18
    depends_on: [s3]
    restart: on-failure
    entrypoint: [sh, -c, echo s3.bucket.create -name archive | weed shell -master=s3:9333]

  # It has no token, so it replays the collection "default" once that is public.
  pywb:
    image: webrecorder/pywb:2.9.0
    ports: ["127.0.0.1:8081:8080"]
    volumes: ["./pywb.yaml:/webarchive/config.yaml:ro"]

volumes:
  archive:
