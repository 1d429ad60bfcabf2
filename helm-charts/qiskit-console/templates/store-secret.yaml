{{- if and (.Values.store).enabled (not .Values.store.existingSecret) -}}
{{- $name := include "store.name" . -}}
{{- $live := lookup "v1" "Secret" .Release.Namespace $name -}}
{{- if and (not $live) (lookup "v1" "PersistentVolumeClaim" .Release.Namespace $name) -}}
{{- fail (printf "the claim %s is there but its Secret is not, and a new password would not open its backups; make a Secret with the password that you kept, as docs/store.md shows, and name it in store.existingSecret" $name) -}}
{{- end -}}
apiVersion: v1
kind: Secret
metadata:
  {{- include "store.keptMetadata" . | nindent 2 }}
{{- /* A tool that only renders the chart draws a new password each time. The API server then refuses it. */}}
immutable: true
data:
  {{- with $live.data }}
  {{- toYaml . | nindent 2 }}
  {{- else }}
  endpoint: {{ include "store.endpoint" . | b64enc }}
  bucket: {{ b64enc "qiskit" }}
  accessKey: {{ randAlphaNum 20 | b64enc }}
  secretKey: {{ randAlphaNum 40 | b64enc }}
  password: {{ randAlphaNum 40 | b64enc }}
  {{- end }}
{{- end }}
