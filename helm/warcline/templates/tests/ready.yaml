apiVersion: v1
kind: Pod
metadata:
  name: {{ include "warcline.name" . }}-test
  labels: {{- include "warcline.labels" . | nindent 4 }}
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  restartPolicy: Never
  automountServiceAccountToken: false
  securityContext: {{- toYaml .Values.podSecurityContext | nindent 4 }}
  imagePullSecrets: {{- toYaml .Values.image.pullSecrets | nindent 4 }}
  containers:
    - name: ready
      image: {{ include "warcline.image" (list . "index") }}
      securityContext: {{- toYaml .Values.securityContext | nindent 8 }}
      command:
        - bash
        - -ec
        - |
          for service in ingest dedupe convert index; do
            exec 3<>"/dev/tcp/{{ include "warcline.name" . }}-$service/8080"
            printf 'GET /health/readiness HTTP/1.0\r\n\r\n' >&3
            head -n 1 <&3 | grep ' 200 '
          done
