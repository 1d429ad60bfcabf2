{{/* A quantity as text. Printing a large number directly would give it an exponent. */}}
{{- define "operator.quantity" -}}
{{ toJson . | trimAll "\"" }}
{{- end }}

{{/* A map of resources as NAME=AMOUNT,NAME=AMOUNT. */}}
{{- define "operator.resourceList" -}}
{{- $pairs := list }}
{{- range $name, $amount := . }}
{{- $pairs = append $pairs (printf "%s=%s" $name (include "operator.quantity" $amount)) }}
{{- end }}
{{- join "," $pairs }}
{{- end }}

{{- define "operator.args" -}}
- --leader-elect
- --health-probe-bind-address=:8081
- --metrics-bind-address=:8443
- --metrics-cert-dir=/etc/metrics-tls
{{- with .Values.defaults.requests }}
- {{ printf "--default-requests=%s" (include "operator.resourceList" .) | toJson }}
{{- end }}
{{- with .Values.defaults.limits }}
- {{ printf "--default-limits=%s" (include "operator.resourceList" .) | toJson }}
{{- end }}
{{- with .Values.defaults.storageSize }}
- {{ printf "--default-storage-size=%s" (include "operator.quantity" .) | toJson }}
{{- end }}
{{- with .Values.defaults.storageClass }}
- {{ printf "--default-storage-class=%s" . | toJson }}
{{- end }}
{{- with .Values.defaults.pullPolicy }}
- {{ printf "--default-pull-policy=%s" . | toJson }}
{{- end }}
{{- if not (kindIs "invalid" .Values.maxWorkers) }}
- --max-workers={{ int .Values.maxWorkers }}
{{- end }}
{{- with .Values.maxTransfers }}
- --max-transfers={{ int . }}
{{- end }}
{{- range $kind, $amounts := .Values.transferResources }}
{{- with $amounts }}
- {{ printf "--transfer-%s=%s" $kind (include "operator.resourceList" .) | toJson }}
{{- end }}
{{- end }}
{{- with .Values.studentNamespaces }}
- --student-namespaces={{ join "," . }}
{{- end }}
{{- if .Values.passProxy }}
- --pass-proxy
{{- end }}
{{- end }}

{{/* Whether env names a proxy, in either of the spellings that Go reads. */}}
{{- define "operator.hasProxy" -}}
{{- range .Values.env }}{{ if has .name (list "HTTP_PROXY" "HTTPS_PROXY" "http_proxy" "https_proxy") }}true{{ end }}{{ end }}
{{- end }}

{{/*
client-go obeys the proxy variables, so NO_PROXY gets the API server's address, which the kubelet fills in. The given list
may come from a ConfigMap or a Secret, and so it is renamed and referred to.
*/}}
{{- define "operator.env" -}}
- name: RELATED_IMAGE_NOTEBOOK
  value: {{ .Values.notebookImage | toJson }}
- name: RELATED_IMAGE_TRANSFER
  value: {{ .Values.image | toJson }}
- name: GOMEMLIMIT
  valueFrom:
    resourceFieldRef: {resource: limits.memory, divisor: "1"}
{{- with .Values.watchNamespaces }}
- name: WATCH_NAMESPACE
  value: {{ join "," . | toJson }}
{{- end }}
{{- $hasProxy := include "operator.hasProxy" . }}
{{- $direct := list }}
{{- range $variable := .Values.env }}
{{- if and $hasProxy (has $variable.name (list "NO_PROXY" "no_proxy")) }}
{{- $variable = merge (dict "name" (printf "GIVEN_%s" $variable.name)) $variable }}
{{- $direct = append $direct (printf "$(%s)" $variable.name) }}
{{- end }}
- {{ toJson $variable }}
{{- end }}
{{- if $hasProxy }}
- name: NO_PROXY
  value: {{ append $direct "$(KUBERNETES_SERVICE_HOST)" | join "," | toJson }}
{{- end }}
{{- end }}
