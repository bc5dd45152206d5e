apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "warcline.name" . }}
  labels: {{- include "warcline.labels" . | nindent 4 }}
  annotations: {{- toYaml .Values.serviceAccount.annotations | nindent 4 }}
automountServiceAccountToken: false
