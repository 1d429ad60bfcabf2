{{- if (.Values.store).enabled -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "store.metadata" . | nindent 2 }}
spec:
  selector:
    {{- include "store.labels" . | nindent 4 }}
  ports:
    - {name: s3, port: 8333, targetPort: s3}
{{- end }}
