apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "warcline.name" . }}
  labels: {{- include "warcline.labels" . | nindent 4 }}
data:
  warcline.yml: |
    {{- include "warcline.settings" . | nindent 4 }}
  policy.yml: |
    {{- toYaml (dict "rules" .Values.conversionRules) | nindent 4 }}
