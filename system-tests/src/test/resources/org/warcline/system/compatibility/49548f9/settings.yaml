# Recorded from the release 49548f9. See docs/compatibility.md.
data: {default: warcline-data, example: '{folder}', refusesNonsense: false}
archive: {default: archive, example: elsewhere, refusesNonsense: false}
work: {default: work, example: state, refusesNonsense: false}
host: {default: 127.0.0.1, example: localhost, refusesNonsense: false}
port: {default: '8080', example: '8081', refusesNonsense: true}
public-url: {default: the request's host, example: 'https://archive.example.org/web-archive', refusesNonsense: true}
log.format: {default: text, example: json, refusesNonsense: true}
tokens.read: {default: none, example: read-token, refusesNonsense: false}
tokens.write: {default: none, example: write-token, refusesNonsense: false}
tokens.mirror: {default: none, example: mirror-token, refusesNonsense: false}
services.ingest: {default: none, example: 'http://ingest.example.org:8080', refusesNonsense: true}
services.dedupe: {default: none, example: 'http://dedupe.example.org:8080', refusesNonsense: true}
services.convert: {default: none, example: 'http://convert.example.org:8080', refusesNonsense: true}
s3.endpoint: {default: Amazon's, example: 'https://s3.example.org', refusesNonsense: true}
s3.region: {default: us-east-1, example: eu-north-1, refusesNonsense: false}
s3.access-key: {default: none, example: key, refusesNonsense: false}
s3.secret-key: {default: none, example: secret, refusesNonsense: false}
s3.find-credentials: {default: 'false', example: 'false', refusesNonsense: true}
kafka.bootstrap-servers: {default: none, example: 'one.example.org:9092,two.example.org:9092', refusesNonsense: false}
kafka.topic-prefix: {default: warcline, example: warcline.2, refusesNonsense: true}
kafka.partitions: {default: '2', example: '12', refusesNonsense: true}
kafka.replication-factor: {default: the broker's, example: '3', refusesNonsense: true}
kafka.tls.enabled: {default: 'false', example: 'true', refusesNonsense: true}
kafka.tls.ca-file: {default: Java's authorities, example: inputs/letter.txt, refusesNonsense: false}
kafka.sasl.user: {default: none, example: warcline, refusesNonsense: false}
kafka.sasl.password: {default: none, example: secret, refusesNonsense: false}
kafka.sasl.mechanism: {default: SCRAM-SHA-512, example: SCRAM-SHA-256, refusesNonsense: false}
kafka.client.NAME: {default: none, example: any, refusesNonsense: false}
ingest.max-uncompressed-size: {default: 64 GiB, example: 2 TB, refusesNonsense: true}
ingest.max-backlog: {default: '1000', example: '50', refusesNonsense: true}
ingest.min-free-space: {default: 256 MiB, example: 1GiB, refusesNonsense: true}
watch.folders.NAME: {default: none, example: 'crawls/a, crawls/b', refusesNonsense: false}
watch.interval: {default: 10 s, example: 1 s, refusesNonsense: true}
watch.settle-time: {default: 90 s, example: 2 min, refusesNonsense: true}
watch.open-time: {default: 6 h, example: 12 h, refusesNonsense: true}
watch.remove-after.NAME: {default: never, example: 1 d, refusesNonsense: true}
submissions.roots.NAME: {default: none, example: 'crawls, https://crawler.example.org/warcs, s3://crawls/news', refusesNonsense: false}
captures.batch-size: {default: 100 MB, example: 500 kB, refusesNonsense: true}
captures.batch-age: {default: 5 min, example: 30 s, refusesNonsense: true}
sync.sources.NAME: {default: none, example: 'https://repository.example.org', refusesNonsense: true}
sync.mirrors.NAME: {default: none, example: 'https://partner.example.org', refusesNonsense: true}
sync.tokens.NAME: {default: none, example: 'user:password', refusesNonsense: false}
sync.hosts: {default: none, example: 'a.example.org, b.example.org', refusesNonsense: false}
sync.interval: {default: 15 min, example: 'off', refusesNonsense: true}
websub.callbacks: {default: none, example: 'mirror.example.org, https://partner.example.org/websub', refusesNonsense: false}
signposting.identifier: {default: the landing page, example: 'https://resolver.example.org/ark:/99999/{id}', refusesNonsense: true}
fixity.interval: {default: 90 d, example: 30 d, refusesNonsense: true}
fixity.rate: {default: 20 MB, example: 5 MB, refusesNonsense: true}
dedupe.min-payload-size: {default: '512', example: 2 KiB, refusesNonsense: true}
convert.policy: {default: policy.yml, example: rules.yml, refusesNonsense: false}
convert.workers: {default: one for each processor, example: '4', refusesNonsense: true}
convert.time-limit: {default: 2 min, example: 10 min, refusesNonsense: true}
convert.memory-limit: {default: 512 MiB, example: 1 GiB, refusesNonsense: true}
convert.size-limit: {default: 4 GiB, example: 100 MB, refusesNonsense: true}
convert.signature-file: {default: built in, example: signatures.xml, refusesNonsense: false}
convert.container-signature-file: {default: built in, example: container-signatures.xml, refusesNonsense: false}
index.replicas: {default: '1', example: '3', refusesNonsense: true}
index.advertised-host: {default: host, example: index-0.example.org, refusesNonsense: false}
index.solr.url: {default: none, example: 'http://solr.example.org:8983/solr/warcline', refusesNonsense: true}
index.solr.user: {default: none, example: warcline, refusesNonsense: false}
index.solr.password: {default: none, example: secret, refusesNonsense: false}
index.feed.url: {default: none, example: 'http://outbackcdx.example.org:8080', refusesNonsense: true}
index.feed.token: {default: none, example: secret, refusesNonsense: false}
