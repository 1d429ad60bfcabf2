{{- /*
SeaweedFS opens a gRPC port on the same address as its S3 port, where anyone could make themselves an administrator.
With this certificate, that port asks for one that no client has. It may change at any time.
*/ -}}
{{- if (.Values.store).enabled -}}
{{- $name := printf "%s-grpc" (include "store.name" .) -}}
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "store.labels" . | nindent 4 }}
type: kubernetes.io/tls
data:
  {{- with (lookup "v1" "Secret" .Release.Namespace $name).data }}
  {{- toYaml . | nindent 2 }}
  {{- else }}
  {{- $pair := genSelfSignedCert "qiskit-store" nil nil 3650 }}
  tls.crt: {{ b64enc $pair.Cert }}
  tls.key: {{ b64enc $pair.Key }}
  {{- end }}
{{- end }}
