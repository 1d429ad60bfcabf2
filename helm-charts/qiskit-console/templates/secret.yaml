{{- if not .Values.session.existingSecret -}}
{{- $live := lookup "v1" "Secret" .Release.Namespace (include "console.name" .) -}}
apiVersion: v1
kind: Secret
metadata:
  {{- include "console.metadata" . | nindent 2 }}
data:
  key: {{ dig "data" "key" "" $live | default (randAlphaNum 48 | b64enc) | quote }}
{{- end }}
