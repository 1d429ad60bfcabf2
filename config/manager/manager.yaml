apiVersion: apps/v1
kind: Deployment
metadata:
  name: controller-manager
  namespace: system
  labels:
    control-plane: controller-manager
spec:
  replicas: 1
  # The 2021 operator's Deployment has this name and selector, and a selector cannot change.
  selector:
    matchLabels:
      control-plane: controller-manager
  template:
    metadata:
      labels:
        control-plane: controller-manager
    spec:
      serviceAccountName: controller-manager
      terminationGracePeriodSeconds: 10
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: manager
          image: controller
          imagePullPolicy: IfNotPresent
          args:
            - --leader-elect
            - --health-probe-bind-address=:8081
            - --metrics-bind-address=:8443
            - --metrics-cert-dir=/etc/metrics-tls
          env:
            - name: RELATED_IMAGE_NOTEBOOK
              value: notebook
            - name: RELATED_IMAGE_TRANSFER
              value: controller
            # Near the limit, the collector then works harder instead of the pod being killed.
            - name: GOMEMLIMIT
              valueFrom:
                resourceFieldRef: {resource: limits.memory, divisor: "1"}
          ports:
            - {name: health, containerPort: 8081}
            - {name: https, containerPort: 8443}
          livenessProbe:
            httpGet: {path: /healthz, port: health}
            periodSeconds: 20
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: health}
            periodSeconds: 2
            timeoutSeconds: 5
          # From docs/performance.md: the request covers 1,000 playgrounds, and the limit a class of 2,000.
          resources:
            requests: {cpu: 50m, memory: 160Mi}
            limits: {memory: 384Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: metrics-tls, mountPath: /etc/metrics-tls, readOnly: true}
      volumes:
        # Without this Secret, the metrics get a self-signed certificate.
        - name: metrics-tls
          secret: {secretName: qiskit-operator-metrics-tls, optional: true}
