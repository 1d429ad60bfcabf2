{{- if eq (include "console.exposure" .) "HTTPRoute" -}}
{{- $expose := .Values.expose -}}
{{- range .Values.domains }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  {{- include "console.domainMetadata" (list $ .) | nindent 2 }}
  {{- with $expose.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  parentRefs:
    - {{ omit $expose.gateway "timeout" | toJson }}
  hostnames: ["*.{{ . }}"]
  rules:
    - backendRefs:
        - {name: {{ include "console.name" $ }}, port: 80}
      {{- /* Gateways that are built on Envoy end a request after 15 seconds. */}}
      {{- $timeout := $expose.gateway.timeout | default "1h" }}
      {{- if ne $timeout "none" }}
      timeouts: {request: {{ quote $timeout }}}
      {{- end }}
{{- end }}
{{- end }}
