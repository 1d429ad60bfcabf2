{{- /* The rules that the CRD states in CEL and a JSON schema cannot explain. */ -}}
{{- if not (regexMatch "^[a-z]([-a-z0-9]*[a-z0-9])?$" .Release.Name) }}
{{- fail "choose a release name of at most 53 lower-case letters, digits and hyphens that starts with a letter" }}
{{- end }}
{{- if and .Values.pvc (hasKey .Values "storage") }}
{{- fail "set either pvc, to use a claim that exists, or storage, to have one made, not both" }}
{{- end }}
{{- if and .Values.auth.disabled .Values.auth.existingSecret }}
{{- fail "set either auth.existingSecret or auth.disabled, not both" }}
{{- end }}
{{- range .Values.env }}
{{- if eq .name "JUPYTER_TOKEN" }}
{{- fail "put the token in a Secret and name it in auth.existingSecret, instead of setting JUPYTER_TOKEN" }}
{{- end }}
{{- end }}
{{- with .Values.expose }}
{{- if and (not .host) (or .ingressClassName .tlsSecret .gateway) }}
{{- fail "set expose.host too: an Ingress or HTTPRoute needs one" }}
{{- end }}
{{- if and (not .host) .console }}
{{- fail "set expose.host too: the console tells playgrounds apart by their hosts" }}
{{- end }}
{{- if and .gateway (or .ingressClassName .tlsSecret) }}
{{- fail "expose.ingressClassName and expose.tlsSecret are for an Ingress; with expose.gateway, TLS is set on the Gateway" }}
{{- end }}
{{- end }}
{{- if and .Values.suspend (not (include "playground.claimName" .)) }}
{{- fail "set storage or pvc too: suspend stops the pod, which would erase notebooks that are not on a claim. If the playground is running, back up its files first: a new home replaces the pod, and starts empty" }}
{{- end }}
{{- range $key := list "idleTimeout" "backup" }}
{{- if hasKey $.Values $key }}
{{- fail (printf "%s needs the operator; remove it, or create a QiskitPlayground instead" $key) }}
{{- end }}
{{- end }}
{{- if and (.Values.workers).max (not (hasKey .Values "operator")) }}
{{- fail "workers.max needs the operator; remove it to have workers.size workers, or create a QiskitPlayground instead" }}
{{- end }}
