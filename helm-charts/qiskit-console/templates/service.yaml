apiVersion: v1
kind: Service
metadata:
  {{- include "console.metadata" . | nindent 2 }}
spec:
  selector:
    {{- include "console.labels" . | nindent 4 }}
  ports:
    - {name: http, port: 80, targetPort: http}
