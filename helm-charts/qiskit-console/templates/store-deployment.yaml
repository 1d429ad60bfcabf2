{{- if (.Values.store).enabled -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "store.metadata" . | nindent 2 }}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels:
      {{- include "store.labels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "store.labels" . | nindent 8 }}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      {{- /* SeaweedFS stops serving at once, and then idles for 30 seconds. What it has accepted is already in its files. */}}
      terminationGracePeriodSeconds: 3
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
        fsGroupChangePolicy: OnRootMismatch
        {{- /* OpenShift assigns these from the namespace's range, and refuses any other. */}}
        {{- if not (.Capabilities.APIVersions.Has "security.openshift.io/v1") }}
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        {{- end }}
      {{- include "console.podSettings" . | nindent 6 }}
      containers:
        - name: seaweedfs
          image: {{ quote .Values.store.image }}
          imagePullPolicy: {{ .Values.imagePullPolicy }}
          {{- /* The image's entry point would have each volume allocate 1 GB in advance. */}}
          command: [/usr/bin/weed, -logtostderr, server]
          args:
            - -dir=/data
            {{- /* Only the S3 port asks for keys. */}}
            - -ip=127.0.0.1
            - -ip.bind=127.0.0.1
            - -s3
            - -s3.ip.bind=0.0.0.0
            - -s3.port=8333
            - -s3.port.iceberg=0
            - -s3.iam=false
            - -master.telemetry=false
            {{- /* On its default port, 4.12 to 4.20 spell the master's address in two ways, and can spin on redirecting from one to the other. */}}
            - -master.port.grpc=19334
            {{- /* The claim's size is the only bound. A volume is copied to free its deleted data, so each is small. */}}
            - -master.volumeSizeLimitMB=256
            - -volume.max=100000
            - -volume.preStopSeconds=0
          env:
            {{- range $variable, $key := dict "AWS_ACCESS_KEY_ID" "accessKey" "AWS_SECRET_ACCESS_KEY" "secretKey" }}
            - name: {{ $variable }}
              valueFrom:
                secretKeyRef: {name: {{ include "store.secretName" $ | quote }}, key: {{ $key }}}
            {{- end }}
            - {name: WEED_GRPC_CA, value: /etc/grpc/tls.crt}
            - {name: WEED_GRPC_S3_CERT, value: /etc/grpc/tls.crt}
            - {name: WEED_GRPC_S3_KEY, value: /etc/grpc/tls.key}
            {{- /* It would otherwise add seven volumes at a time, and keep the first writer waiting for them. */}}
            - {name: WEED_MASTER_VOLUME_GROWTH_COPY_1, value: "1"}
            - name: GOMEMLIMIT
              valueFrom:
                resourceFieldRef: {resource: limits.memory, divisor: "1"}
          ports:
            - {name: s3, containerPort: 8333}
          startupProbe: {httpGet: {path: /healthz, port: s3}, periodSeconds: 1, timeoutSeconds: 5, failureThreshold: 600}
          readinessProbe: {httpGet: {path: /healthz, port: s3}, periodSeconds: 5, timeoutSeconds: 5}
          livenessProbe: {httpGet: {path: /healthz, port: s3}, periodSeconds: 20, timeoutSeconds: 10}
          resources: {{ toJson .Values.store.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: grpc, mountPath: /etc/grpc, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: data, persistentVolumeClaim: {claimName: {{ include "store.name" . }}}}
        - {name: grpc, secret: {secretName: {{ include "store.name" . }}-grpc}}
        - {name: tmp, emptyDir: {}}
{{- end }}
