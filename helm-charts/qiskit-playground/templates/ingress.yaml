{{- if eq (include "playground.exposure" .) "Ingress" -}}
{{- $expose := .Values.expose -}}
{{- /* Both NGINX controllers refuse a body over 1 MB and close a socket that is silent for a minute. */ -}}
{{- $annotations := dict
      "nginx.ingress.kubernetes.io/proxy-body-size" "0"
      "nginx.ingress.kubernetes.io/proxy-read-timeout" "3600"
      "nginx.ingress.kubernetes.io/proxy-send-timeout" "3600"
      "nginx.org/client-max-body-size" "0"
      "nginx.org/proxy-read-timeout" "3600s"
      "nginx.org/websocket-services" (printf "%s-service" .Release.Name) -}}
{{- /* Without this, Traefik would serve the host in plain HTTP too. */ -}}
{{- if $expose.tlsSecret }}{{ $_ := set $annotations "traefik.ingress.kubernetes.io/router.tls" "true" }}{{ end -}}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "playground.metadata" (list . "ingress") | nindent 2 }}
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
              service: {name: {{ .Release.Name }}-service, port: {number: 80}}
{{- end }}
