{{- /* This Role also owns the Routes that the console keeps, so they go when the release or its domains do. */ -}}
{{- if include "console.keepsRoutes" . -}}
{{- $name := printf "%s-hosts" (include "console.name" .) -}}
{{- $metadata := set (include "console.metadata" . | fromYaml) "name" $name | toJson -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {{ $metadata }}
rules:
  - apiGroups: [route.openshift.io]
    resources: [routes]
    verbs: [list, watch, create, update, delete]
  {{- /* OpenShift asks for these of whoever sets a Route's host or certificate. */}}
  - apiGroups: [route.openshift.io]
    resources: [routes/custom-host]
    verbs: [create, update]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles]
    resourceNames: [{{ $name }}]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {{ $metadata }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }}}
subjects:
  - {kind: ServiceAccount, name: {{ include "console.name" . }}, namespace: {{ quote .Release.Namespace }}}
{{- end }}
