{{- /* The rules that a JSON schema cannot explain. */ -}}
{{- if not .Values.image }}
{{- fail "set image to the operator's image" }}
{{- end }}
{{- if not .Values.notebookImage }}
{{- fail "set notebookImage to the image of a playground that names none" }}
{{- end }}
{{- if and .Values.studentNamespaces .Values.watchNamespaces }}
{{- fail "studentNamespaces needs an operator that serves all namespaces; remove it, or watchNamespaces" }}
{{- end }}
{{- $setBy := dict "RELATED_IMAGE_NOTEBOOK" "notebookImage" "RELATED_IMAGE_TRANSFER" "image" "WATCH_NAMESPACE" "watchNamespaces" "GOMEMLIMIT" "resources.limits.memory" }}
{{- $seen := list }}
{{- range .Values.env }}
{{- if hasKey $setBy .name }}
{{- fail (printf "env may not set %s; set %s instead" .name (get $setBy .name)) }}
{{- end }}
{{- if has .name $seen }}
{{- fail (printf "env sets %s twice" .name) }}
{{- end }}
{{- $seen = append $seen .name }}
{{- end }}
{{- range $label, $_ := include "operator.podLabels" . | fromYaml }}
{{- if hasKey ($.Values.podLabels | default dict) $label }}
{{- fail (printf "podLabels may not set %s, by which the operator's pods are found" $label) }}
{{- end }}
{{- end }}
