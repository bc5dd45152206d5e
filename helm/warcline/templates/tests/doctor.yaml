{{- /* It is convert-service's pod with another main class, so it has the same settings, secrets, volumes and programs. */}}
{{- $spec := (include "warcline.pod" (list . "convert" false) | fromYaml).spec }}
{{- $container := omit (first $spec.containers) "ports" "startupProbe" "livenessProbe" "readinessProbe" }}
{{- $_ := set $container "name" "doctor" }}
{{- $_ := set $container "command" (list "java" "-cp" "@/app/jib-classpath-file" "org.warcline.convert.doctor.Doctor") }}
{{- $_ := set $spec "containers" (list $container) }}
{{- $_ := set $spec "restartPolicy" "Never" }}
apiVersion: v1
kind: Pod
metadata:
  name: {{ include "warcline.name" . }}-doctor
  labels: {{- include "warcline.labels" . | nindent 4 }}
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation
spec: {{- toYaml (omit $spec "topologySpreadConstraints") | nindent 2 }}
