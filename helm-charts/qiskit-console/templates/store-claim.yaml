{{- if (.Values.store).enabled -}}
{{- $storage := .Values.store.storage -}}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "store.keptMetadata" . | nindent 2 }}
spec:
  accessModes: [ReadWriteOnce]
  {{- if hasKey $storage "storageClassName" }}
  storageClassName: {{ quote $storage.storageClassName }}
  {{- end }}
  resources:
    requests:
      storage: {{ quote $storage.size }}
{{- end }}
