{{- /* Behind a console the way in is always closed: users can read their token, and could go round a sign-out with it. */ -}}
{{- if or .Values.networkPolicy.enabled .Values.expose.console -}}
{{- $own := include "playground.labels" . | fromYaml | toJson -}}
{{- $routes := eq (include "playground.exposure" .) "Route" -}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "playground.metadata" (list . "network") | nindent 2 }}
spec:
  podSelector: {matchLabels: {{ $own }}}
  policyTypes: [Ingress{{ if .Values.networkPolicy.enabled }}, Egress{{ end }}]
  ingress:
    - from:
        - podSelector: {matchLabels: {{ $own }}}
    - ports:
        - {protocol: TCP, port: 8888}
        {{- if and .Values.workers (hasKey .Values "operator") }}
        {{- /* For the operator's questions to the scheduler. It takes the playground's own certificate. */}}
        - {protocol: TCP, port: 8788}
        {{- end }}
    {{- if .Values.expose.console }}
      from:
        - namespaceSelector: {}
          podSelector:
            matchLabels: {app.kubernetes.io/name: qiskit-operator}
    - ports:
        - {protocol: TCP, port: 8888}
      from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: {{ quote .Values.expose.console.namespace }}}
          podSelector:
            matchLabels: {app.kubernetes.io/name: qiskit-console}
    {{- else }}
      {{- /* A load balancer's traffic can come from any address. */}}
      {{- if or $routes (not .Values.loadbalancer) }}
      from:
        - namespaceSelector: {}
          podSelector:
            matchExpressions:
              - {key: app.kubernetes.io/name, operator: NotIn, values: [qiskit-playground]}
              - {key: app, operator: NotIn, values: [qiskit]}
        {{- if $routes }}
        {{- /* Routers on the host's network match no pod selector. */}}
        - namespaceSelector:
            matchLabels: {policy-group.network.openshift.io/ingress: ""}
        {{- end }}
      {{- end }}
    {{- with .Values.networkPolicy.allowIngressFrom }}
    - ports:
        - {protocol: TCP, port: 8888}
      from:
        {{- range . }}
        - ipBlock: {cidr: {{ quote . }}}
        {{- end }}
    {{- end }}
    {{- end }}
  {{- if .Values.networkPolicy.enabled }}
  egress:
    - to:
        - podSelector: {matchLabels: {{ $own }}}
        - ipBlock:
            cidr: 0.0.0.0/0
            {{- /* Private, shared and link-local ranges, and Azure's host agent. They hold clusters and metadata services. */}}
            except: [10.0.0.0/8, 100.64.0.0/10, 168.63.129.16/32, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock: {cidr: "2000::/3"}
        {{- range .Values.networkPolicy.allowEgressTo }}
        - ipBlock: {cidr: {{ quote . }}}
        {{- end }}
    - ports:
        - {protocol: UDP, port: 53}
        - {protocol: TCP, port: 53}
        - {protocol: UDP, port: 5353}
        - {protocol: TCP, port: 5353}
  {{- end }}
{{- end }}
