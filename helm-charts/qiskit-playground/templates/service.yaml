apiVersion: v1
kind: Service
metadata:
  {{- include "playground.metadata" (list . "service") | nindent 2 }}
spec:
  type: {{ if and .Values.loadbalancer (not (has (include "playground.exposure" .) (list "Route" "Console"))) }}LoadBalancer{{ else }}ClusterIP{{ end }}
  selector:
    {{- include "playground.selector" . | nindent 4 }}
    {{- /* No pod has this label. */}}
    {{- if (.Values.operator).cutOff }}
    qiskit.ibm.com/cut-off: "true"
    {{- end }}
  ports:
    - {name: http, port: 80, targetPort: 8888}
