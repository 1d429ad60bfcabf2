apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "console.metadata" . | nindent 2 }}
