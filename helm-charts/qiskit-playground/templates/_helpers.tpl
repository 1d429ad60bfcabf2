{{/* The labels of every object and pod. They hold no version, so a new chart alone restarts nothing. */}}
{{- define "playground.labels" -}}
app.kubernetes.io/name: qiskit-playground
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* Selects the notebook's pod. No other pod may carry both labels. */}}
{{- define "playground.selector" -}}
app: qiskit
playground: {{ .Release.Name | quote }}
{{- end }}

{{/* The metadata of the object NAME-SUFFIX. Takes (list $ SUFFIX). */}}
{{- define "playground.metadata" -}}
{{- $root := first . -}}
name: {{ $root.Release.Name }}-{{ last . }}
namespace: {{ $root.Release.Namespace | quote }}
labels:
  {{- include "playground.labels" $root | nindent 2 }}
  {{- include "playground.selector" $root | nindent 2 }}
  app.kubernetes.io/managed-by: {{ $root.Release.Service }}
{{- end }}

{{/* The claim that holds the notebooks, or nothing. `storage: {}` is false in an `if`, hence hasKey. */}}
{{- define "playground.claimName" -}}
{{ if hasKey .Values "storage" }}{{ .Release.Name }}-home{{ else }}{{ .Values.pvc }}{{ end }}
{{- end }}

{{/* The Secret that holds the token. */}}
{{- define "playground.tokenSecret" -}}
{{ .Values.auth.existingSecret | default (printf "%s-token" .Release.Name) }}
{{- end }}

{{/* What gives the playground a host name: Console, Route, HTTPRoute, Ingress or nothing. */}}
{{- define "playground.exposure" -}}
{{- if .Values.expose.console }}Console
{{- else if .Capabilities.APIVersions.Has "route.openshift.io/v1" }}Route
{{- else if .Values.expose.gateway }}HTTPRoute
{{- else if .Values.expose.host }}Ingress
{{- end }}
{{- end }}

{{/* The Secret with the Route's certificate, or nothing. */}}
{{- define "playground.routeCertificate" -}}
{{ if eq (include "playground.exposure" .) "Route" }}{{ .Values.expose.tlsSecret | default "" }}{{ end }}
{{- end }}

{{/* A quantity as a plain number, for comparing two of them. */}}
{{- define "playground.number" -}}
{{- $units := dict "k" 1e3 "M" 1e6 "G" 1e9 "T" 1e12 "P" 1e15 "E" 1e18 "m" 1e-3
      "Ki" 1024 "Mi" 1048576 "Gi" 1073741824 "Ti" 1099511627776 "Pi" 1125899906842624 "Ei" 1152921504606846976 -}}
{{- $unit := regexFind "[A-Za-z]*$" (toString .) -}}
{{- mulf (trimSuffix $unit (toString .) | float64) (get $units $unit | default 1) -}}
{{- end }}
