image:
  # Where the four images were pushed, as -Dimage.prefix gave it. Required.
  prefix: ""
  # Empty for the chart's appVersion. A service's digest beats it.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# Give either s3.location or existingClaim.
archive:
  s3:
    # Such as s3://bucket/prefix.
    location: ""
    # Empty for Amazon's own.
    endpoint: ""
    region: us-east-1
    # With the keys access-key and secret-key. Without it, the AWS SDK looks for the pod's own credentials.
    existingSecret: ""
  # A ReadWriteMany claim on a file system with hard links, such as NFS.
  existingClaim: ""

kafka:
  # Required.
  bootstrapServers: ""
  topicPrefix: warcline
  # It cannot change later, and no service can use more replicas.
  partitions: 12
  replicationFactor: 3
  tls:
    enabled: false
    # With the key ca.crt. Without it, Java's own authorities are trusted.
    existingSecret: ""
  sasl:
    # Empty for no SASL.
    user: ""
    mechanism: SCRAM-SHA-512
    # With the key password.
    existingSecret: ""

tokens:
  # With the keys read and write, and mirror if there is to be one. Required.
  existingSecret: ""
  # For each named client, a Secret with the key token, and old-token while that is being replaced. Their grants are in settings.
  clients: {}
  # With the key client-secret, for the provider in the setting oidc.issuer.
  oidcSecret: ""

# Any other setting of docs/reference/settings.md, by its dotted name. Secrets belong in a service's env.
settings: {}

# The rules of the conversion policy, as docs/reference/conversion.md has them.
conversionRules: []

# For each service: env, envFrom, volumes, volumeMounts, resources, nodeSelector, tolerations, affinity and
# podAnnotations are passed on unchanged. An autoscaler's target is the metric's value for each replica.
ingest:
  replicas: 2
  digest: ""
  javaOptions: -Xmx768m
  resources:
    requests: {cpu: 500m, memory: 1Gi}
    limits: {memory: 1536Mi}
  # A file is here while it is framed, so this must hold several of the largest.
  work: {size: 20Gi, storageClass: ""}
  autoscaling: {enabled: false, minReplicas: 2, maxReplicas: 6, target: 100}
  env: []
  envFrom: []
  volumes: []
  volumeMounts: []
  nodeSelector: {}
  tolerations: []
  affinity: {}
  podAnnotations: {}

dedupe:
  replicas: 2
  digest: ""
  javaOptions: -Xmx768m
  resources:
    requests: {cpu: 500m, memory: 1536Mi}
    limits: {memory: 2Gi}
  work: {size: 50Gi, storageClass: ""}
  autoscaling: {enabled: false, minReplicas: 2, maxReplicas: 6, target: 500000}
  env: []
  envFrom: []
  volumes: []
  volumeMounts: []
  nodeSelector: {}
  tolerations: []
  affinity: {}
  podAnnotations: {}

convert:
  replicas: 2
  digest: ""
  # The heap allows two worker processes, each of which takes up to 700 MiB more.
  javaOptions: -Xmx320m
  resources:
    requests: {cpu: "2", memory: 2Gi}
    limits: {memory: 3Gi}
  work: {size: 20Gi, storageClass: ""}
  autoscaling: {enabled: false, minReplicas: 1, maxReplicas: 12, target: 100000}
  env: []
  envFrom: []
  volumes: []
  volumeMounts: []
  nodeSelector: {}
  tolerations: []
  affinity: {}
  podAnnotations: {}

index:
  # With more than one, search needs the setting index.solr.url.
  replicas: 1
  digest: ""
  javaOptions: -Xmx1g
  resources:
    requests: {cpu: "1", memory: 2Gi}
    limits: {memory: 3Gi}
  work: {size: 100Gi, storageClass: ""}
  env: []
  envFrom: []
  volumes: []
  volumeMounts: []
  nodeSelector: {}
  tolerations: []
  affinity: {}
  podAnnotations: {}

serviceAccount:
  annotations: {}

podSecurityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: {type: RuntimeDefault}

securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}

# How long a start may take before its pod is restarted.
startupSeconds: 600

disruptionBudget:
  enabled: true
  maxUnavailable: 1

ingress:
  enabled: false
  host: ""
  className: ""
  # Uploads are large and slow, so lift the controller's limits on body size and time here.
  annotations: {}
  # Empty for plain HTTP.
  tlsSecret: ""

networkPolicy:
  enabled: false
  # The peers, besides Warcline's own pods, that may connect: the ingress controller, Prometheus, pywb.
  from: []
  # Empty for no limit. Otherwise these rules must allow DNS, Kafka, S3 and every source.
  egress: []

monitoring:
  # These two need the Prometheus operator.
  serviceMonitor: {enabled: false, interval: 30s, labels: {}}
  rules: {enabled: false, labels: {}}
  # A ConfigMap for Grafana's sidecar.
  dashboard:
    enabled: false
    labels: {grafana_dashboard: "1"}
