{{- /* The operator makes this Secret itself, to keep the token out of the release's records. */ -}}
{{- if not (or .Values.auth.disabled .Values.auth.existingSecret (hasKey .Values "operator")) -}}
{{- $live := lookup "v1" "Secret" .Release.Namespace (include "playground.tokenSecret" .) -}}
apiVersion: v1
kind: Secret
metadata:
  {{- include "playground.metadata" (list . "token") | nindent 2 }}
type: Opaque
data:
  token: {{ ($live.data).token | default (randAlphaNum 48 | b64enc) | quote }}
{{- end }}
