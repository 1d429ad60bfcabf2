{{- $paths := dict "HOME" "/home/jovyan" "JUPYTER_RUNTIME_DIR" "/tmp/jupyter-runtime" -}}
{{- $given := list -}}
{{- range .Values.env }}{{ $_ := unset $paths .name }}{{ $given = append $given .name }}{{ end -}}
{{- $claim := include "playground.claimName" . -}}
{{- $resources := include "playground.resources" (list . .Values.resources) -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "playground.metadata" (list . "deployment") | nindent 2 }}
  {{- with (.Values.operator).deploymentAnnotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  replicas: {{ if .Values.suspend }}0{{ else }}1{{ end }}
  revisionHistoryLimit: 1
  {{- /* Two servers on one home would overwrite each other's files. */}}
  strategy:
    type: Recreate
  selector:
    matchLabels:
      {{- include "playground.selector" . | nindent 6 }}
  template:
    metadata:
      {{- include "playground.podMetadata" (list . "notebook" (.Values.operator).podAnnotations) | nindent 6 }}
    spec:
      {{- include "playground.podSettings" . | nindent 6 }}
      {{- if or .Values.trustedCA .Values.content }}
      initContainers:
        {{- if .Values.trustedCA }}
        {{- include "playground.trustContainer" (list . (include "playground.containerSettings" .) $resources) | nindent 8 }}
        {{- end }}
        {{- if .Values.content }}
        {{- include "playground.contentContainers" . | indent 8 }}
        {{- end }}
      {{- end }}
      containers:
        - name: qiskit
          {{- include "playground.containerSettings" . | nindent 10 }}
          args:
            - jupyter
            - lab
            - --ip=0.0.0.0
            - --port=8888
            - --no-browser
            - --ServerApp.port_retries=0
            {{- /* Behind a proxy that ends TLS, this is how Jupyter learns to mark its cookie Secure. */}}
            - --ServerApp.trust_xheaders=True
            {{- if .Values.auth.disabled }}
            - --IdentityProvider.token=
            - --ServerApp.token=
            - --ServerApp.password=
            {{- end }}
          workingDir: /home/jovyan
          env:
            {{- if not .Values.auth.disabled }}
            - name: JUPYTER_TOKEN
              valueFrom:
                secretKeyRef: {name: {{ include "playground.tokenSecret" . | quote }}, key: token}
            {{- end }}
            {{- with .Values.ibmQuantum }}
            {{- range $key := list "token" "instance" "channel" }}
            {{- if not (has (printf "QISKIT_IBM_%s" (upper $key)) $given) }}
            - name: QISKIT_IBM_{{ upper $key }}
              valueFrom:
                secretKeyRef: {name: {{ quote $.Values.ibmQuantum.secretName }}, key: {{ $key }}, optional: {{ ne $key "token" }}}
            {{- end }}
            {{- end }}
            {{- end }}
            {{- if and (.Values.operator).studentSecret (not (has "QISKIT_CONSOLE_URL" $given)) }}
            - name: QISKIT_CONSOLE_URL
              valueFrom:
                secretKeyRef: {name: {{ quote .Values.operator.studentSecret }}, key: console-url, optional: true}
            {{- end }}
            {{- /* The runtime directory holds the cookie key: on the home volume, old cookies would survive a new token. */}}
            {{- range $name, $value := $paths }}
            - {name: {{ $name }}, value: {{ $value }}}
            {{- end }}
            {{- include "playground.limitEnv" . | indent 12 }}
            {{- include "playground.env" (list . "^$") | indent 12 }}
          ports:
            - {name: http, containerPort: 8888}
          resources: {{ $resources }}
          startupProbe:
            httpGet: {path: /api, port: http}
            periodSeconds: 1
            timeoutSeconds: 3
            failureThreshold: 300
          {{- /* A simulation can starve the server for a while; neither probe may take that for a fault. */}}
          readinessProbe:
            httpGet: {path: /api, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 6
          livenessProbe:
            httpGet: {path: /api, port: http}
            periodSeconds: 30
            timeoutSeconds: 20
            failureThreshold: 10
          volumeMounts:
            - {name: home, mountPath: /home/jovyan}
            - {name: dask, mountPath: /etc/dask, readOnly: true}
            {{- include "playground.trustMount" . | indent 12 }}
            {{- include "playground.workMounts" (list . $claim) | indent 12 }}
      volumes:
        {{- /* Always there: a running pod can gain files but not volumes, and adding workers must not restart it. */}}
        - {{ include "playground.daskVolume" (list . true) }}
        - name: home
          {{- with $claim }}
          persistentVolumeClaim: {claimName: {{ quote . }}}
          {{- else }}
          emptyDir: {}
          {{- end }}
        {{- include "playground.trustVolumes" . | indent 8 }}
        {{- include "playground.workVolumes" (list . $claim $resources) | indent 8 }}
        {{- if .Values.content }}
        {{- include "playground.contentVolumes" . | nindent 8 }}
        {{- end }}
