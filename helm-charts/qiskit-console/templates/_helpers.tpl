{{/* The name of the objects in the release's namespace. */}}
{{- define "console.name" -}}
{{ .Release.Name }}{{ if not (hasSuffix "console" .Release.Name) }}-console{{ end }}
{{- end }}

{{- define "console.labels" -}}
app.kubernetes.io/name: qiskit-console
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "console.metadata" -}}
name: {{ include "console.name" . }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "console.labels" . | nindent 2 }}
{{- end }}

{{/* The metadata of an object in a served namespace, named so that two consoles can serve it. Takes (list $ NAMESPACE). */}}
{{- define "console.servedMetadata" -}}
{{- $root := first . -}}
name: {{ include "console.name" $root }}.{{ $root.Release.Namespace }}
namespace: {{ last . | quote }}
labels:
  {{- include "console.labels" $root | nindent 2 }}
{{- end }}

{{/* The metadata of a domain's Ingress or HTTPRoute. Takes (list $ DOMAIN). */}}
{{- define "console.domainMetadata" -}}
{{- $root := first . -}}
name: {{ include "console.name" $root }}.{{ last . }}
namespace: {{ $root.Release.Namespace | quote }}
labels:
  {{- include "console.labels" $root | nindent 2 }}
{{- end }}

{{/* The served namespaces, separated by commas. */}}
{{- define "console.namespaces" -}}
{{ .Values.namespaces | default (list .Release.Namespace) | join "," }}
{{- end }}

{{- define "console.url" -}}
{{ .Values.url | default (printf "https://%s" .Values.expose.host) | trimSuffix "/" }}
{{- end }}

{{/* The kind that gives the console its host: Route, HTTPRoute, Ingress or nothing. */}}
{{- define "console.exposure" -}}
{{- if not .Values.expose.host }}
{{- else if .Capabilities.APIVersions.Has "route.openshift.io/v1" }}Route
{{- else if .Values.expose.gateway }}HTTPRoute
{{- else }}Ingress
{{- end }}
{{- end }}

{{/* Not empty if the console keeps a Route for each host: OpenShift's router refuses wildcard Routes by default. */}}
{{- define "console.keepsRoutes" -}}
{{ if and .Values.domains (eq (include "console.exposure" .) "Route") }}true{{ end }}
{{- end }}

{{/* What the console's pods and the store's share. */}}
{{- define "console.podSettings" -}}
{{- range $key := list "imagePullSecrets" "nodeSelector" "tolerations" }}
{{- with get $.Values $key }}
{{ $key }}: {{ toJson . }}
{{- end }}
{{- end }}
{{- end }}
