{{- if (.Values.store).enabled -}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "store.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "store.labels" . | nindent 6 }}
  {{- /* It has no rule for the way out, since the store calls no one. */}}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports:
        - {protocol: TCP, port: 8333}
      from:
        - podSelector:
            matchLabels:
              {{- include "console.labels" . | nindent 14 }}
        {{- /* The second label is on the namespaces that the operator makes for students. */}}
        {{- range list "kubernetes.io/metadata.name" "qiskit.ibm.com/classroom-namespace" }}
        - namespaceSelector:
            matchExpressions:
              - key: {{ . }}
                operator: In
                values: {{ append (include "console.namespaces" $ | splitList ",") $.Release.Namespace | uniq | toJson }}
          podSelector:
            matchLabels: {app.kubernetes.io/name: qiskit-transfer}
        {{- end }}
{{- end }}
