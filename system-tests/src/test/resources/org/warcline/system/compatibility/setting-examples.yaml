# A valid value for each setting, for recording a release. The values are only read, and nothing is contacted.
data: '{folder}'
archive: elsewhere
work: state
host: localhost
port: 8081
public-url: https://archive.example.org/web-archive
log.format: json
replies.stall-timeout: 30 s
replies.max-exports: 2
replies.max-scratch: 1 GiB
tokens.read: read-token
tokens.write: write-token
tokens.mirror: mirror-token
services.ingest: http://ingest.example.org:8080
services.dedupe: http://dedupe.example.org:8080
services.convert: http://convert.example.org:8080
s3.endpoint: https://s3.example.org
s3.region: eu-north-1
s3.access-key: key
s3.secret-key: secret
s3.find-credentials: false
kafka.bootstrap-servers: one.example.org:9092,two.example.org:9092
kafka.topic-prefix: warcline.2
kafka.partitions: 12
kafka.replication-factor: 3
kafka.tls.enabled: true
kafka.tls.ca-file: inputs/letter.txt
kafka.sasl.user: warcline
kafka.sasl.password: secret
kafka.sasl.mechanism: SCRAM-SHA-256
kafka.client.NAME: any
ingest.max-uncompressed-size: 2 TB
ingest.max-backlog: 50
ingest.min-free-space: 1GiB
watch.folders.NAME: crawls/a, crawls/b
watch.interval: 1 s
watch.settle-time: 2 min
watch.open-time: 12 h
watch.remove-after.NAME: 1 d
submissions.roots.NAME: crawls, https://crawler.example.org/warcs, s3://crawls/news
captures.batch-size: 500 kB
captures.batch-age: 30 s
sync.sources.NAME: https://repository.example.org
sync.mirrors.NAME: https://partner.example.org
sync.tokens.NAME: user:password
sync.hosts: a.example.org, b.example.org
sync.interval: 'off'
websub.callbacks: mirror.example.org, https://partner.example.org/websub
signposting.identifier: https://resolver.example.org/ark:/99999/{id}
fixity.interval: 30 d
fixity.rate: 5 MB
dedupe.min-payload-size: 2 KiB
convert.policy: rules.yml
convert.workers: 4
convert.time-limit: 10 min
convert.memory-limit: 1 GiB
convert.size-limit: 100 MB
convert.signature-file: signatures.xml
convert.container-signature-file: container-signatures.xml
index.replicas: 3
index.advertised-host: index-0.example.org
index.solr.url: http://solr.example.org:8983/solr/warcline
index.solr.user: warcline
index.solr.password: secret
index.feed.url: http://outbackcdx.example.org:8080
index.feed.token: secret
