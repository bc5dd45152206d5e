{{- range $service, $group := dict "ingest" "submissions" "dedupe" "election" "convert" "convert" }}
{{- with (get $.Values $service).autoscaling }}
{{- if .enabled }}
{{- if gt (int .maxReplicas) (int $.Values.kafka.partitions) }}
{{- fail (printf "%s.autoscaling.maxReplicas is above kafka.partitions, so some replicas would have no work." $service) }}
{{- end }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: {{ include "warcline.name" $ }}-{{ $service }}
  labels: {{- include "warcline.labels" $ | nindent 4 }}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: {{ ternary "StatefulSet" "Deployment" (eq $service "dedupe") }}
    name: {{ include "warcline.name" $ }}-{{ $service }}
  minReplicas: {{ .minReplicas }}
  maxReplicas: {{ .maxReplicas }}
  metrics:
    - type: External
      external:
        metric:
          name: warcline_lag_events
          selector:
            matchLabels:
              group: {{ $group }}
              service: {{ include "warcline.name" $ }}-index
        target: {type: AverageValue, averageValue: {{ int .target | quote }}}
  behavior:
    # Each change moves partitions, and with them work that is half done.
    scaleDown: {stabilizationWindowSeconds: 1800}
{{- end }}
{{- end }}
{{- end }}
