{{- with .Values.monitoring.rules }}
{{- if .enabled }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "warcline.name" $ }}
  labels:
    {{- include "warcline.labels" $ | nindent 4 }}
    {{- with .labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  {{- $ours := printf "namespace=\"%s\",service=~\"%s-(ingest|dedupe|convert|index)\"" $.Release.Namespace (include "warcline.name" $) }}
  {{- $.Files.Get "files/alerts.yaml" | replace "OURS" $ours | nindent 2 }}
{{- end }}
{{- end }}
