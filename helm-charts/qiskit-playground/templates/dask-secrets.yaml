{{- if .Values.workers -}}
{{- /* One self-signed certificate is both the authority and everyone's identity, so only this playground's pods trust each other. */ -}}
{{- $pair := dict "cert" "/etc/dask/tls.crt" "key" "/etc/dask/tls.key" -}}
{{- $comm := dict "require-encryption" true "default-scheme" "tls" "tls" (dict "ca-file" $pair.cert "scheduler" $pair "worker" $pair "client" $pair) -}}
{{- $address := printf "tls://%s-scheduler.%s.svc:8786" .Release.Name .Release.Namespace -}}
{{- $config := dict "scheduler-address" $address "distributed" (dict "comm" $comm) -}}
{{- /* It tells a notebook that workers will come for its tasks, even if there are none now. */ -}}
{{- with .Values.workers.max }}{{ $_ := set $config "playground" (dict "max-workers" (int .)) }}{{ end -}}
apiVersion: v1
kind: Secret
metadata:
  {{- include "playground.metadata" (list . "dask") | nindent 2 }}
type: Opaque
data:
  dask.json: {{ toJson $config | b64enc }}
  scheduler_activity.py: {{ .Files.Get "files/scheduler_activity.py" | b64enc }}
  scheduler_demand.py: {{ .Files.Get "files/scheduler_demand.py" | b64enc }}
{{- /* The operator makes the credentials itself, to keep them out of the release's records. */}}
{{- if not (hasKey .Values "operator") }}
{{- $data := (lookup "v1" "Secret" .Release.Namespace (printf "%s-dask-tls" .Release.Name)).data }}
{{- if not $data }}
{{- $made := genCAWithKey "dask" 3650 (genPrivateKey "ecdsa") }}
{{- $data = dict "tls.crt" (b64enc $made.Cert) "tls.key" (b64enc $made.Key) }}
{{- end }}
---
apiVersion: v1
kind: Secret
metadata:
  {{- include "playground.metadata" (list . "dask-tls") | nindent 2 }}
type: Opaque
data: {{ toJson $data }}
{{- end }}
{{- end }}
