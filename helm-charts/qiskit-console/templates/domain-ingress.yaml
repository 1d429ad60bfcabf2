{{- if eq (include "console.exposure" .) "Ingress" -}}
{{- $expose := .Values.expose -}}
{{- /* Both NGINX controllers refuse a body over 1 MB, spool bodies to disk, and close a socket that is silent for a minute. */ -}}
{{- $annotations := dict
      "nginx.ingress.kubernetes.io/proxy-body-size" "0"
      "nginx.ingress.kubernetes.io/proxy-request-buffering" "off"
      "nginx.ingress.kubernetes.io/proxy-read-timeout" "3600"
      "nginx.ingress.kubernetes.io/proxy-send-timeout" "3600"
      "nginx.org/client-max-body-size" "0"
      "nginx.org/proxy-buffering" "False"
      "nginx.org/proxy-read-timeout" "3600s"
      "nginx.org/proxy-send-timeout" "3600s"
      "nginx.org/websocket-services" (include "console.name" .) -}}
{{- /* Without this, Traefik would serve the hosts in plain HTTP too. */ -}}
{{- if $expose.tlsSecret }}{{ $_ := set $annotations "traefik.ingress.kubernetes.io/router.tls" "true" }}{{ end -}}
{{- $annotations = mergeOverwrite $annotations ($expose.annotations | default dict) -}}
{{- /* Traefik tries the longest rule first, so a wildcard could take the hosts that have an Ingress of their own. */ -}}
{{- $_ := set $annotations "traefik.ingress.kubernetes.io/router.priority" "1" -}}
{{- range .Values.domains }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "console.domainMetadata" (list $ .) | nindent 2 }}
  annotations: {{ toJson $annotations }}
spec:
  {{- with $expose.ingressClassName }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- if $expose.tlsSecret }}
  tls:
    - hosts: ["*.{{ . }}"]
      secretName: {{ quote $expose.tlsSecret }}
  {{- end }}
  rules:
    - host: "*.{{ . }}"
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ include "console.name" $ }}, port: {name: http}}
{{- end }}
{{- end }}
