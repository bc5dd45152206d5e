{{- range $service, $stateful := dict "ingest" false "dedupe" true "convert" false "index" true }}
{{- $own := get $.Values $service }}
---
apiVersion: apps/v1
kind: {{ ternary "StatefulSet" "Deployment" $stateful }}
metadata:
  name: {{ include "warcline.name" $ }}-{{ $service }}
  labels:
    {{- include "warcline.labels" $ | nindent 4 }}
    app.kubernetes.io/component: {{ $service }}
spec:
  {{- if not ($own.autoscaling).enabled }}
  replicas: {{ $own.replicas }}
  {{- end }}
  selector:
    matchLabels:
      {{- include "warcline.selector" $ | nindent 6 }}
      app.kubernetes.io/component: {{ $service }}
  template: {{- include "warcline.pod" (list $ $service $stateful) | nindent 4 }}
  {{- if $stateful }}
  serviceName: {{ include "warcline.name" $ }}-{{ $service }}
  # A replica is ready only once its group is, so none may wait for another.
  podManagementPolicy: Parallel
  volumeClaimTemplates:
    - metadata:
        name: work
      spec: {{- include "warcline.workClaim" $own.work | nindent 8 }}
  {{- end }}
{{- end }}
