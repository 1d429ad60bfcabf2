{{- if .Values.workers -}}
{{- /* Dask opens an HTTP port that has no authentication even without its dashboard, so that stays on loopback. */ -}}
{{- $args := list "dask" "scheduler" "--protocol=tls" "--port=8786" "--no-dashboard" "--dashboard-address=127.0.0.1:8787"
      "--preload=/etc/dask/scheduler_activity.py" -}}
{{- $resources := `{"requests": {"cpu": "50m", "memory": "192Mi"}, "limits": {"cpu": "1", "memory": "1Gi"}}` -}}
{{ include "playground.daskDeployment" (dict "root" . "suffix" "scheduler" "component" "scheduler" "replicas" 1 "port" 8786 "args" $args "resources" $resources) }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "playground.metadata" (list . "scheduler") | nindent 2 }}
spec:
  selector:
    {{- include "playground.labels" . | nindent 4 }}
    app.kubernetes.io/component: scheduler
  ports:
    - {name: dask, port: 8786, targetPort: 8786}
{{- end }}
