# What matters of a deployment in the style of 2021: the names, the selector, and a sidecar that holds port 8443.
apiVersion: v1
kind: Namespace
metadata:
  name: qiskit-operator-system
  labels: {control-plane: controller-manager}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: qiskit-operator-manager-rolebinding}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: qiskit-operator-manager-role}
subjects:
  - {kind: ServiceAccount, name: default, namespace: qiskit-operator-system}
---
apiVersion: v1
kind: Service
metadata: {name: qiskit-operator-controller-manager-metrics-service, namespace: qiskit-operator-system}
spec:
  selector: {control-plane: controller-manager}
  ports:
    - {name: https, port: 8443, targetPort: https}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: qiskit-operator-controller-manager, namespace: qiskit-operator-system}
spec:
  replicas: 1
  selector:
    matchLabels: {control-plane: controller-manager}
  template:
    metadata:
      labels: {control-plane: controller-manager}
    spec:
      containers:
        - name: kube-rbac-proxy
          image: kube-rbac-proxy:2021
          ports:
            - {name: https, containerPort: 8443}
        - name: manager
          image: controller:2021
          command: [/manager]
          args: ["--metrics-bind-address=127.0.0.1:8080", --leader-elect]
          livenessProbe:
            httpGet: {path: /healthz, port: 8081}
