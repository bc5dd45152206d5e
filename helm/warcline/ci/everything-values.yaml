# An archive on NFS, a crawler's folder, Solr, and every option.
image:
  prefix: registry.example.org/archives
archive:
  existingClaim: web-archive
kafka:
  bootstrapServers: kafka:9092
tokens:
  existingSecret: warcline-tokens
  clients: {news-crawler: news-crawler-token}
  oidcSecret: warcline-oidc
settings:
  access.clients.news-crawler.grants: ["depositor:news"]
  access.groups.web-curators: ["curator:*"]
  access.trusted-proxies: [10.0.0.0/8]
  adopt.roots.legacy: ["s3://legacy-archive/"]
  oai.admin-email: webarchive@example.org
  replay.external-url: "https://replay.example.org/{collection}/{timestamp}/{url}"
  oidc.issuer: https://id.example.org/realms/library
  oidc.client-id: warcline
  watch.folders.news: [/crawls/news]
  watch.remove-after.news: 1 d
  index.solr.url: http://solr:8983/solr/warcline
conversionRules:
  - {name: gif-to-png, enabled: false}
ingest:
  autoscaling: {enabled: true}
  volumes:
    - name: crawls
      persistentVolumeClaim: {claimName: crawls}
  volumeMounts:
    - {name: crawls, mountPath: /crawls}
dedupe:
  autoscaling: {enabled: true}
convert:
  autoscaling: {enabled: true}
index:
  replicas: 3
ingress:
  enabled: true
  host: archive.example.org
  className: nginx
  tlsSecret: archive-tls
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: "0"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "7200"
networkPolicy:
  enabled: true
  from:
    - namespaceSelector:
        matchExpressions:
          - {key: kubernetes.io/metadata.name, operator: In, values: [ingress-nginx, monitoring]}
  egress:
    - to: [{namespaceSelector: {}}]
monitoring:
  serviceMonitor: {enabled: true}
  rules: {enabled: true}
  dashboard: {enabled: true}
