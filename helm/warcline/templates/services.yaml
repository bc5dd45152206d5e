{{- range list "ingest" "dedupe" "convert" "index" }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ include "warcline.name" $ }}-{{ . }}
  labels:
    {{- include "warcline.labels" $ | nindent 4 }}
    app.kubernetes.io/component: {{ . }}
spec:
  selector:
    {{- include "warcline.selector" $ | nindent 4 }}
    app.kubernetes.io/component: {{ . }}
  ports:
    - {name: http, port: 8080, targetPort: http}
{{- end }}
