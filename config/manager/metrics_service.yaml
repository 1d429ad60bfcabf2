apiVersion: v1
kind: Service
metadata:
  name: controller-manager-metrics-service
  namespace: system
  labels:
    control-plane: controller-manager
spec:
  # OLM may put other operators, which have the control-plane label too, in the same namespace.
  selector:
    app.kubernetes.io/name: qiskit-operator
    control-plane: controller-manager
  ports:
    - {name: https, port: 8443, targetPort: https}
