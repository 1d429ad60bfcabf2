{{- if gt (int .Values.replicas) 1 -}}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "console.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  {{- /* A console that is broken anyway must not hold up the draining of a node. */}}
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "console.labels" . | nindent 6 }}
{{- end }}
