{{- /* The rules that a JSON schema cannot explain. */ -}}
{{- if not (regexMatch "^[a-z]([-a-z0-9]*[a-z0-9])?$" .Release.Name) }}
{{- fail "choose a release name of lower-case letters, digits and hyphens that starts with a letter" }}
{{- end }}
{{- if not .Values.image }}
{{- fail "set image to the operator's image, which holds the console" }}
{{- end }}
{{- $expose := .Values.expose }}
{{- if not (or $expose.host .Values.url) }}
{{- fail "set expose.host to the console's host name, or url if you expose its Service yourself" }}
{{- end }}
{{- if and $expose (not $expose.host) }}
{{- fail "set expose.host too: a Route, Ingress or HTTPRoute needs one" }}
{{- end }}
{{- if and $expose.gateway (or $expose.ingressClassName $expose.tlsSecret) }}
{{- fail "expose.ingressClassName and expose.tlsSecret are for an Ingress; with expose.gateway, TLS is set on the Gateway" }}
{{- end }}
{{- if and (eq (include "console.exposure" .) "Ingress") (not $expose.tlsSecret) (not .Values.url) }}
{{- fail "set expose.tlsSecret, since links and sessions need HTTPS; if TLS ends elsewhere, or this is only a trial, set url instead" }}
{{- end }}
