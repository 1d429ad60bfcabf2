{{- /* The rights are in student-namespaces/, which also serves without Helm. */ -}}
{{- if .Values.studentNamespaces }}
{{- $binding := .Files.Get "student-namespaces/binding.yaml" | fromYaml }}
{{- $_ := set (first $binding.subjects) "namespace" .Release.Namespace }}
{{- $objects := list $binding }}
{{- range .Files.Get "student-namespaces/roles.yaml" | splitList "\n---\n" }}
{{- $objects = append $objects (fromYaml .) }}
{{- end }}
{{- range $objects }}
{{- $_ := set .metadata "labels" (include "operator.labels" $ | fromYaml) }}
---
{{ toYaml . }}
{{- end }}
{{- end }}
