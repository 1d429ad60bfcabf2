{{- $oidc := .Values.oidc -}}
{{- $smtp := .Values.smtp | default dict -}}
{{- /* The ConfigMaps of certificates, by volume. Each has a directory of its own, since they may have the same keys. */ -}}
{{- $authorities := dict -}}
{{- with $oidc.caConfigMap }}{{ $_ := set $authorities "oidc-ca" . }}{{ end -}}
{{- with (.Values.trustedCA).configMapName }}{{ $_ := set $authorities "trusted-ca" . }}{{ end -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "console.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels:
      {{- include "console.labels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "console.labels" . | nindent 8 }}
    spec:
      serviceAccountName: {{ include "console.name" . }}
      enableServiceLinks: false
      {{- /* After the 5 seconds of preStop, the console drains for up to 25. */}}
      terminationGracePeriodSeconds: 40
      {{- if gt (int .Values.replicas) 1 }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              {{- include "console.labels" . | nindent 14 }}
      {{- end }}
      {{- /* The image names a user, and OpenShift chooses its own. */}}
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      {{- include "console.podSettings" . | nindent 6 }}
      containers:
        - name: console
          image: {{ quote .Values.image }}
          imagePullPolicy: {{ .Values.imagePullPolicy }}
          command: [/qiskit-console]
          args:
            - --url={{ include "console.url" . }}
            - --namespaces={{ include "console.namespaces" . }}
            {{- with .Values.domains }}
            - --domains={{ join "," . }}
            {{- end }}
            {{- if include "console.keepsRoutes" . }}
            - --route-namespace={{ .Release.Namespace }}
            - --route-service={{ include "console.name" . }}
            - --route-owner={{ include "console.name" . }}-hosts
            {{- with .Values.expose.tlsSecret }}
            - --route-certificate={{ . }}
            {{- end }}
            {{- range $key, $value := .Values.expose.annotations }}
            {{- /* The kubelet expands $(NAME) in an argument, and turns $$ into $. */}}
            - {{ printf "--route-annotation=%s=%s" $key $value | replace "$" "$$" | quote }}
            {{- end }}
            {{- end }}
            {{- with .Values.playgroundPort }}
            - --playground-port={{ . }}
            {{- end }}
            {{- range $flag, $value := dict "issuer" $oidc.issuer "client-id" $oidc.clientID "name" $oidc.name }}
            {{- with $value }}
            - {{ printf "--oidc-%s=%s" $flag . | quote }}
            {{- end }}
            {{- end }}
            {{- if $oidc.trustEmail }}
            - --oidc-trust-email
            {{- end }}
            {{- range $flag, $value := omit $smtp "existingSecret" }}
            - {{ printf "--smtp-%s=%v" $flag $value | replace "$" "$$" | quote }}
            {{- end }}
          env:
            - name: QISKIT_SESSION_KEY
              valueFrom:
                secretKeyRef: {name: {{ .Values.session.existingSecret | default (include "console.name" .) | quote }}, key: key}
            {{- with $oidc.existingSecret }}
            - name: QISKIT_OIDC_CLIENT_SECRET
              valueFrom:
                secretKeyRef: {name: {{ quote . }}, key: client-secret}
            {{- end }}
            {{- with $secret := $smtp.existingSecret }}
            {{- range list "username" "password" }}
            - name: QISKIT_SMTP_{{ upper . }}
              valueFrom:
                secretKeyRef: {name: {{ quote $secret }}, key: {{ . }}}
            {{- end }}
            {{- end }}
            {{- /* Go reads these directories beside the image's file of public roots. */}}
            {{- with keys $authorities | sortAlpha }}
            - {name: SSL_CERT_DIR, value: "/etc/{{ join ":/etc/" . }}"}
            {{- end }}
            {{- range .Values.env }}
            - {{ toJson . }}
            {{- end }}
          ports:
            - {name: http, containerPort: 8080}
          {{- /* It listens only once it has read its namespaces. */}}
          startupProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 1, timeoutSeconds: 5, failureThreshold: 150}
          readinessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 5, timeoutSeconds: 5}
          livenessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 20, timeoutSeconds: 5}
          {{- /* It keeps serving until the ingress controller has noticed that it is leaving. */}}
          lifecycle: {preStop: {sleep: {seconds: 5}}}
          resources: {{ toJson .Values.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            {{- range $volume, $_ := $authorities }}
            - {name: {{ $volume }}, mountPath: /etc/{{ $volume }}, readOnly: true}
            {{- end }}
            {{- /* For restic, which reads snapshots, and for coursework on its way to and from the store. */}}
            - {name: tmp, mountPath: /tmp}
      volumes:
        {{- range $volume, $configMap := $authorities }}
        - {name: {{ $volume }}, configMap: {name: {{ quote $configMap }}}}
        {{- end }}
        - {name: tmp, emptyDir: {}}
