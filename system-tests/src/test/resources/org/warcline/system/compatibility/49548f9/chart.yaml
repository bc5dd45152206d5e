# Recorded from the release 49548f9. See docs/compatibility.md.
values:
  image:
    prefix: ''
    tag: ''
    pullPolicy: IfNotPresent
    pullSecrets: []
  archive:
    s3: {location: '', endpoint: '', region: us-east-1, existingSecret: ''}
    existingClaim: ''
  kafka:
    bootstrapServers: ''
    topicPrefix: warcline
    partitions: 12
    replicationFactor: 3
    tls: {enabled: false, existingSecret: ''}
    sasl: {user: '', mechanism: SCRAM-SHA-512, existingSecret: ''}
  tokens: {existingSecret: ''}
  settings: {}
  conversionRules: []
  ingest:
    replicas: 2
    digest: ''
    javaOptions: -Xmx768m
    resources:
      requests: {cpu: 500m, memory: 1Gi}
      limits: {memory: 1536Mi}
    work: {size: 20Gi, storageClass: ''}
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
    digest: ''
    javaOptions: -Xmx768m
    resources:
      requests: {cpu: 500m, memory: 1536Mi}
      limits: {memory: 2Gi}
    work: {size: 50Gi, storageClass: ''}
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
    digest: ''
    javaOptions: -Xmx320m
    resources:
      requests: {cpu: '2', memory: 2Gi}
      limits: {memory: 3Gi}
    work: {size: 20Gi, storageClass: ''}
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
    replicas: 1
    digest: ''
    javaOptions: -Xmx1g
    resources:
      requests: {cpu: '1', memory: 2Gi}
      limits: {memory: 3Gi}
    work: {size: 100Gi, storageClass: ''}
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
    capabilities:
      drop: [ALL]
  startupSeconds: 600
  disruptionBudget: {enabled: true, maxUnavailable: 1}
  ingress:
    enabled: false
    host: ''
    className: ''
    annotations: {}
    tlsSecret: ''
  networkPolicy:
    enabled: false
    from: []
    egress: []
  monitoring:
    serviceMonitor:
      enabled: false
      interval: 30s
      labels: {}
    rules:
      enabled: false
      labels: {}
    dashboard:
      enabled: false
      labels: {grafana_dashboard: '1'}
alerts: [WarclineServiceDown, WarclineBehind, WarclineConversionBehind, WarclineFollowerBehind, WarclineSubmissionStalled, WarclineDiskLow, WarclineNeedsAPerson,
  WarclineFixityFailed, WarclineFixityOverdue, '...']
installations:
- values:
    image: {prefix: registry.example.org/archives}
    archive:
      s3: {location: 's3://archive/warcline', endpoint: 'https://s3.example.org', existingSecret: warcline-s3}
    kafka:
      bootstrapServers: warcline-kafka-bootstrap:9093
      tls: {enabled: true, existingSecret: warcline-cluster-ca-cert}
      sasl: {user: warcline, existingSecret: warcline}
    tokens: {existingSecret: warcline-tokens}
  resources: {PodDisruptionBudget/warcline-ingest: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:ingest}}',
    PodDisruptionBudget/warcline-dedupe: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:dedupe}}',
    PodDisruptionBudget/warcline-convert: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:convert}}',
    PodDisruptionBudget/warcline-index: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:index}}',
    ServiceAccount/warcline: '', ConfigMap/warcline: '', Service/warcline-ingest: '{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:ingest}',
    Service/warcline-dedupe: '{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:dedupe}', Service/warcline-convert: '{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:convert}',
    Service/warcline-index: '{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:index}', Deployment/warcline-convert: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:convert}}',
    Deployment/warcline-ingest: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:ingest}}',
    StatefulSet/warcline-dedupe: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:dedupe}}',
    StatefulSet/warcline-index: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:index}}',
    Pod/warcline-test: ''}
- values:
    image: {prefix: registry.example.org/archives}
    archive: {existingClaim: web-archive}
    kafka: {bootstrapServers: 'kafka:9092'}
    tokens: {existingSecret: warcline-tokens}
    settings:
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
    index: {replicas: 3}
    ingress:
      enabled: true
      host: archive.example.org
      className: nginx
      tlsSecret: archive-tls
      annotations: {nginx.ingress.kubernetes.io/proxy-body-size: '0', nginx.ingress.kubernetes.io/proxy-request-buffering: 'off', nginx.ingress.kubernetes.io/proxy-read-timeout: '7200'}
    networkPolicy:
      enabled: true
      from:
      - namespaceSelector:
          matchExpressions:
          - key: kubernetes.io/metadata.name
            operator: In
            values: [ingress-nginx, monitoring]
      egress:
      - to:
        - namespaceSelector: {}
    monitoring:
      serviceMonitor: {enabled: true}
      rules: {enabled: true}
      dashboard: {enabled: true}
  resources: {NetworkPolicy/warcline: '', PodDisruptionBudget/warcline-ingest: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:ingest}}',
    PodDisruptionBudget/warcline-dedupe: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:dedupe}}',
    PodDisruptionBudget/warcline-convert: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:convert}}',
    PodDisruptionBudget/warcline-index: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:index}}',
    ServiceAccount/warcline: '', ConfigMap/warcline: '', ConfigMap/warcline-dashboard: '', Service/warcline-ingest: '{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:ingest}',
    Service/warcline-dedupe: '{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:dedupe}', Service/warcline-convert: '{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:convert}',
    Service/warcline-index: '{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:index}', Deployment/warcline-convert: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:convert}}',
    Deployment/warcline-ingest: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:ingest}}',
    HorizontalPodAutoscaler/warcline-convert: '', HorizontalPodAutoscaler/warcline-dedupe: '', HorizontalPodAutoscaler/warcline-ingest: '', StatefulSet/warcline-dedupe: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:dedupe}}',
    StatefulSet/warcline-index: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline,app.kubernetes.io/component:index}}',
    Ingress/warcline: '', PrometheusRule/warcline: '', ServiceMonitor/warcline: '{matchLabels:{app.kubernetes.io/name:warcline,app.kubernetes.io/instance:warcline}}',
    Pod/warcline-test: ''}
