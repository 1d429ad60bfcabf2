{{- /* The operator and the plugin find the console by this label and these keys. */ -}}
{{- range include "console.namespaces" . | splitList "," }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "console.servedMetadata" (list $ .) | nindent 2 }}
data:
  url: {{ include "console.url" $ | quote }}
  namespace: {{ quote $.Release.Namespace }}
  serviceAccount: {{ include "console.name" $ | quote }}
  {{- if ($.Values.smtp).host }}
  mail: "true"
  {{- end }}
  {{- with $.Values.domains }}
  domains: {{ join "," . | quote }}
  {{- end }}
  {{- with and (eq . $.Release.Namespace) (include "store.secretName" $) }}
  store: {{ quote . }}
  {{- end }}
{{- end }}
