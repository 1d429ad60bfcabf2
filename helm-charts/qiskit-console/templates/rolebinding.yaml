{{- range include "console.namespaces" . | splitList "," }}
{{- $metadata := include "console.servedMetadata" (list $ .) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- $metadata | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ (fromYaml $metadata).name }}}
subjects:
  - {kind: ServiceAccount, name: {{ include "console.name" $ }}, namespace: {{ quote $.Release.Namespace }}}
{{- end }}
