{{- /* `kubectl qiskit class link` finds the console by this label and key. */ -}}
{{- range include "console.namespaces" . | splitList "," }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "console.servedMetadata" (list $ .) | nindent 2 }}
data:
  url: {{ include "console.url" $ | quote }}
{{- end }}
