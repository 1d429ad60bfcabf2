{{- with .Values.workers -}}
{{- /* One task at a time, since Aer itself uses all the CPUs of the limit. Kubernetes does the nanny's job. */ -}}
{{- $args := list "dask" "worker" "--protocol=tls" "--worker-port=9000" "--no-dashboard" "--dashboard-address=127.0.0.1:0"
      "--no-nanny" "--nthreads=1" "--memory-limit=$(MEM_LIMIT)" -}}
{{- $resources := include "playground.resources" (list $ .resources) -}}
{{ include "playground.daskDeployment" (dict "root" $ "suffix" "workers" "component" "worker" "replicas" .size "port" 9000 "args" $args "resources" $resources) }}
{{- end }}
