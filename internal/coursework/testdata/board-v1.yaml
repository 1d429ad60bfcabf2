apiVersion: v1
kind: ConfigMap
metadata:
  name: phys-board
  namespace: teaching
  labels:
    app.kubernetes.io/component: coursework
    qiskit.ibm.com/classroom: phys
    qiskit.ibm.com/classroom-namespace: teaching
data:
  version: "1"
  kim-5e1f00000002: taken-down
