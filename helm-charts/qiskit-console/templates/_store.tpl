{{/* The name of the built-in store's objects. */}}
{{- define "store.name" -}}
{{ .Release.Name }}-store
{{- end }}

{{- define "store.labels" -}}
app.kubernetes.io/name: qiskit-store
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "store.metadata" -}}
name: {{ include "store.name" . }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "store.labels" . | nindent 2 }}
{{- end }}

{{/* The metadata of an object that Helm, Argo CD and Flux must never delete. */}}
{{- define "store.keptMetadata" -}}
{{ include "store.metadata" . }}
annotations:
  helm.sh/resource-policy: keep
  argocd.argoproj.io/sync-options: Prune=false,Delete=false
  kustomize.toolkit.fluxcd.io/prune: disabled
{{- end }}

{{- define "store.endpoint" -}}
http://{{ include "store.name" . }}.{{ .Release.Namespace }}.svc:8333
{{- end }}

{{/* The name of the bucket's Secret, or nothing if there is no store. */}}
{{- define "store.secretName" -}}
{{- if (.Values.store).existingSecret }}{{ .Values.store.existingSecret }}
{{- else if (.Values.store).enabled }}{{ include "store.name" . }}
{{- end }}
{{- end }}
