{{- with .Values.monitoring.serviceMonitor }}
{{- if .enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "warcline.name" $ }}
  labels:
    {{- include "warcline.labels" $ | nindent 4 }}
    {{- with .labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels: {{- include "warcline.selector" $ | nindent 6 }}
  endpoints:
    - port: http
      path: /prometheus
      interval: {{ .interval }}
      authorization:
        credentials: {name: {{ $.Values.tokens.existingSecret | quote }}, key: read}
{{- end }}
{{- end }}
