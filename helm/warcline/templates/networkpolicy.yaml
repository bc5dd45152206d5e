{{- with .Values.networkPolicy }}
{{- if .enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "warcline.name" $ }}
  labels: {{- include "warcline.labels" $ | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "warcline.selector" $ | nindent 6 }}
  policyTypes: [Ingress{{ if .egress }}, Egress{{ end }}]
  ingress:
    - ports: [{port: http}]
      from:
        - podSelector:
            matchLabels: {{- include "warcline.selector" $ | nindent 14 }}
        {{- with .from }}{{ toYaml . | nindent 8 }}{{ end }}
  {{- with .egress }}
  egress:
    - to:
        - podSelector:
            matchLabels: {{- include "warcline.selector" $ | nindent 14 }}
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}
