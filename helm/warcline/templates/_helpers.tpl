{{/* Short enough for the longest suffix, and for the hash that a StatefulSet adds to its pods' labels. */}}
{{- define "warcline.name" -}}
{{- ternary .Release.Name (printf "%s-warcline" .Release.Name) (contains "warcline" .Release.Name) | trunc 44 | trimSuffix "-" -}}
{{- end -}}

{{- define "warcline.selector" -}}
app.kubernetes.io/name: warcline
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "warcline.labels" -}}
{{ include "warcline.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
{{- end -}}

{{/* Takes the root and a service's name. */}}
{{- define "warcline.image" -}}
{{- $root := index . 0 -}}
{{- $service := index . 1 -}}
{{- $digest := (get $root.Values $service).digest -}}
{{- required "image.prefix is not set. Give the place that the images were pushed to." $root.Values.image.prefix }}/warcline-{{ $service -}}
{{- if $digest }}@{{ $digest }}{{ else }}:{{ default $root.Chart.AppVersion $root.Values.image.tag }}{{ end -}}
{{- end -}}

{{- define "warcline.publicUrl" -}}
{{- printf "%s://%s" (ternary "http" "https" (empty .Values.ingress.tlsSecret)) .Values.ingress.host -}}
{{- end -}}

{{/* The spec of the claim for a work folder. Takes the value "work" of a service. */}}
{{- define "warcline.workClaim" -}}
accessModes: [ReadWriteOnce]
{{- with .storageClass }}
storageClassName: {{ . | quote }}
{{- end }}
resources:
  requests: {storage: {{ .size }}}
{{- end -}}

{{/* warcline.yml, which all services share. */}}
{{- define "warcline.settings" -}}
{{- $name := include "warcline.name" . -}}
{{- $kafka := .Values.kafka -}}
{{- $s3 := .Values.archive.s3 -}}
{{- if eq (empty $s3.location) (empty .Values.archive.existingClaim) -}}
{{- fail "Set either archive.s3.location or archive.existingClaim." -}}
{{- end -}}
{{- $all := dict
  "host" "0.0.0.0"
  "port" 8080
  "work" "/var/lib/warcline"
  "log.format" "json"
  "archive" (default "/srv/warcline/archive" $s3.location)
  "kafka.bootstrap-servers" (required "kafka.bootstrapServers is not set." $kafka.bootstrapServers)
  "kafka.topic-prefix" $kafka.topicPrefix
  "kafka.partitions" $kafka.partitions
  "kafka.replication-factor" $kafka.replicationFactor
  "kafka.tls.enabled" $kafka.tls.enabled
  "kafka.sasl.user" $kafka.sasl.user
  "kafka.sasl.mechanism" $kafka.sasl.mechanism
  "index.replicas" .Values.index.replicas
-}}
{{- range list "ingest" "dedupe" "convert" -}}
{{- $_ := set $all (printf "services.%s" .) (printf "http://%s-%s:8080" $name .) -}}
{{- end -}}
{{- if $s3.location -}}
{{- $_ := merge $all (dict "s3.endpoint" $s3.endpoint "s3.region" $s3.region "s3.find-credentials" (empty $s3.existingSecret)) -}}
{{- end -}}
{{- if $kafka.tls.existingSecret -}}
{{- $_ := set $all "kafka.tls.ca-file" "/etc/kafka-ca/ca.crt" -}}
{{- end -}}
{{- if .Values.ingress.enabled -}}
{{- $_ := set $all "public-url" (include "warcline.publicUrl" .) -}}
{{- end -}}
{{- toYaml (mergeOverwrite $all .Values.settings) -}}
{{- end -}}

{{/* Takes a variable's name, a Secret's name and a key, and then whether the key may be absent. */}}
{{- define "warcline.secret" -}}
- name: {{ index . 0 }}
  valueFrom:
    secretKeyRef: {name: {{ index . 1 | quote }}, key: {{ index . 2 }}{{ if eq (len .) 4 }}, optional: true{{ end }}}
{{- end -}}
