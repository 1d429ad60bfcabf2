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
{{- range .Values.domains }}
{{- if hasPrefix "*." . }}
{{- fail (printf "domains has %q; give the domain alone, as %q, since the chart adds the wildcard" . (trimPrefix "*." .)) }}
{{- else if ne . (lower .) }}
{{- fail (printf "domains has %q; write it in lower case, as %q" . (lower .)) }}
{{- else if not (regexMatch `^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$` .) }}
{{- fail (printf "domains has %q, which is not a DNS name; give one such as lab.example.edu, with no scheme, port or path" .) }}
{{- else if gt (len .) 189 }}
{{- fail (printf "domains has %q, which leaves no room for a student's label; use at most 189 characters" .) }}
{{- end }}
{{- end }}
{{- /* cert-manager would let whichever Ingress it saw first have the Secret, and certify that one's host alone. */}}
{{- if and .Values.domains $expose.tlsSecret (eq (include "console.exposure" .) "Ingress") }}
{{- range $key, $_ := pick ($expose.annotations | default dict) "cert-manager.io/issuer" "cert-manager.io/cluster-issuer" "kubernetes.io/tls-acme" }}
{{- fail (printf "with domains, several Ingresses share expose.tlsSecret, so %s cannot fill it; remove that annotation, and make a Certificate that covers expose.host and *.DOMAIN" $key) }}
{{- end }}
{{- end }}
{{- if and .Values.oidc.trustEmail (not .Values.oidc.issuer) }}
{{- fail "oidc.trustEmail is about a provider; set oidc.issuer too, or remove it" }}
{{- end }}
{{- with .Values.store }}
{{- if and .enabled (not (and .image (.storage).size .resources)) }}
{{- fail "set store.image, store.storage.size and store.resources; to get their defaults in an upgrade, use --reset-then-reuse-values in place of --reuse-values" }}
{{- end }}
{{- end }}
{{- $ours := dict "QISKIT_SESSION_KEY" "session.existingSecret" "QISKIT_OIDC_CLIENT_SECRET" "oidc.existingSecret" "SSL_CERT_DIR" "trustedCA.configMapName" "QISKIT_SMTP_USERNAME" "smtp.existingSecret" "QISKIT_SMTP_PASSWORD" "smtp.existingSecret" }}
{{- $seen := dict }}
{{- range .Values.env }}
{{- if hasKey $ours .name }}
{{- fail (printf "env sets %s, which is the chart's own; set %s instead" .name (get $ours .name)) }}
{{- else if hasKey $seen .name }}
{{- fail (printf "env sets %s twice; keep one" .name) }}
{{- else if and .value .valueFrom }}
{{- fail (printf "env gives %s both value and valueFrom; keep one" .name) }}
{{- end }}
{{- $_ := set $seen .name true }}
{{- end }}
