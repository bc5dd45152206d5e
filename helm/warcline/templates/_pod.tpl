{{/* The pod of any service. Takes the root, the service's name, and whether it has a volume of its own. */}}
{{- define "warcline.pod" -}}
{{- $root := index . 0 -}}
{{- $service := index . 1 -}}
{{- $stateful := index . 2 -}}
{{- $all := $root.Values -}}
{{- $own := get $all $service -}}
{{- $name := include "warcline.name" $root -}}
{{- $tokens := required "tokens.existingSecret is not set. Name a Secret with the keys read and write." $all.tokens.existingSecret -}}
metadata:
  labels:
    {{- include "warcline.labels" $root | nindent 4 }}
    app.kubernetes.io/component: {{ $service }}
  annotations:
    checksum/settings: {{ include "warcline.settings" $root | sha256sum }}
    {{- with $own.podAnnotations }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  serviceAccountName: {{ $name }}
  automountServiceAccountToken: false
  # Kubernetes would otherwise set variables such as WARCLINE_PORT, which are settings.
  enableServiceLinks: false
  terminationGracePeriodSeconds: 60
  securityContext: {{- toYaml $all.podSecurityContext | nindent 4 }}
  imagePullSecrets: {{- toYaml $all.image.pullSecrets | nindent 4 }}
  nodeSelector: {{- toYaml $own.nodeSelector | nindent 4 }}
  tolerations: {{- toYaml $own.tolerations | nindent 4 }}
  affinity: {{- toYaml $own.affinity | nindent 4 }}
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels:
          {{- include "warcline.selector" $root | nindent 10 }}
          app.kubernetes.io/component: {{ $service }}
  containers:
    - name: {{ $service }}
      image: {{ include "warcline.image" (list $root $service) }}
      imagePullPolicy: {{ $all.image.pullPolicy }}
      args: [--data=/etc/warcline]
      env:
        - name: JDK_JAVA_OPTIONS
          value: {{ $own.javaOptions | quote }}
        - name: MALLOC_ARENA_MAX
          value: "2"
        - name: WARCLINE_INDEX_ADVERTISED_HOST
          valueFrom:
            fieldRef: {fieldPath: status.podIP}
        {{- include "warcline.secret" (list "WARCLINE_TOKENS_READ" $tokens "read") | nindent 8 }}
        {{- include "warcline.secret" (list "WARCLINE_TOKENS_WRITE" $tokens "write") | nindent 8 }}
        {{- include "warcline.secret" (list "WARCLINE_TOKENS_MIRROR" $tokens "mirror" "optional") | nindent 8 }}
        {{- range $client, $secret := $all.tokens.clients }}
        {{- $variable := printf "WARCLINE_ACCESS_CLIENTS_%s" ($client | upper | replace "-" "_") }}
        {{- include "warcline.secret" (list (print $variable "_TOKEN") $secret "token") | nindent 8 }}
        {{- include "warcline.secret" (list (print $variable "_OLD_TOKEN") $secret "old-token" "optional") | nindent 8 }}
        {{- end }}
        {{- with $all.tokens.oidcSecret }}
        {{- include "warcline.secret" (list "WARCLINE_OIDC_CLIENT_SECRET" . "client-secret") | nindent 8 }}
        {{- end }}
        {{- with $all.archive.s3.existingSecret }}
        {{- include "warcline.secret" (list "WARCLINE_S3_ACCESS_KEY" . "access-key") | nindent 8 }}
        {{- include "warcline.secret" (list "WARCLINE_S3_SECRET_KEY" . "secret-key") | nindent 8 }}
        {{- end }}
        {{- if $all.kafka.sasl.user }}
        {{- include "warcline.secret" (list "WARCLINE_KAFKA_SASL_PASSWORD" (required "kafka.sasl.user needs kafka.sasl.existingSecret." $all.kafka.sasl.existingSecret) "password") | nindent 8 }}
        {{- end }}
        {{- with $own.env }}{{ toYaml . | nindent 8 }}{{ end }}
      envFrom: {{- toYaml $own.envFrom | nindent 8 }}
      ports:
        - {name: http, containerPort: 8080}
      startupProbe:
        httpGet: {path: /health/liveness, port: http}
        periodSeconds: 2
        failureThreshold: {{ div $all.startupSeconds 2 }}
      livenessProbe:
        httpGet: {path: /health/liveness, port: http}
        timeoutSeconds: 5
        failureThreshold: 6
      readinessProbe:
        httpGet: {path: /health/readiness, port: http}
        periodSeconds: 5
        timeoutSeconds: 5
      resources: {{- toYaml $own.resources | nindent 8 }}
      securityContext: {{- toYaml $all.securityContext | nindent 8 }}
      volumeMounts:
        - {name: settings, mountPath: /etc/warcline, readOnly: true}
        - {name: work, mountPath: /var/lib/warcline}
        - {name: tmp, mountPath: /tmp}
        {{- if $all.kafka.tls.existingSecret }}
        - {name: kafka-ca, mountPath: /etc/kafka-ca, readOnly: true}
        {{- end }}
        {{- if $all.archive.existingClaim }}
        - {name: archive, mountPath: /srv/warcline}
        {{- end }}
        {{- with $own.volumeMounts }}{{ toYaml . | nindent 8 }}{{ end }}
  volumes:
    - name: settings
      configMap: {name: {{ $name }}}
    - name: tmp
      emptyDir: {sizeLimit: 1Gi}
    {{- if not $stateful }}
    # Not an emptyDir, which shows the node's free space and evicts the pod when it is full.
    - name: work
      ephemeral:
        volumeClaimTemplate:
          spec: {{- include "warcline.workClaim" $own.work | nindent 12 }}
    {{- end }}
    {{- with $all.kafka.tls.existingSecret }}
    - name: kafka-ca
      secret: {secretName: {{ . | quote }}}
    {{- end }}
    {{- with $all.archive.existingClaim }}
    - name: archive
      persistentVolumeClaim: {claimName: {{ . | quote }}}
    {{- end }}
    {{- with $own.volumes }}{{ toYaml . | nindent 4 }}{{ end }}
{{- end -}}
