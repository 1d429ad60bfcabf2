{{- if eq (include "console.exposure" .) "Ingress" -}}
{{- $expose := .Values.expose -}}
{{- /* Both NGINX controllers refuse a body over 1 MB, and coursework may have 250. */ -}}
{{- $annotations := dict "nginx.ingress.kubernetes.io/proxy-body-size" "256m" "nginx.org/client-max-body-size" "256m" -}}
{{- /* Without this, Traefik would serve the host in plain HTTP too. */ -}}
{{- if $expose.tlsSecret }}{{ $_ := set $annotations "traefik.ingress.kubernetes.io/router.tls" "true" }}{{ end -}}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "console.metadata" . | nindent 2 }}
  annotations: {{ mergeOverwrite $annotations ($expose.annotations | default dict) | toJson }}
spec:
  {{- with $expose.ingressClassName }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with $expose.tlsSecret }}
  tls:
    - hosts: [{{ quote $expose.host }}]
      secretName: {{ quote . }}
  {{- end }}
  rules:
    - host: {{ quote $expose.host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ include "console.name" . }}, port: {name: http}}
{{- end }}
