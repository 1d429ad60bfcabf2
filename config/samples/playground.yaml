# JupyterLab on the operator's default image, with a token and a 5Gi home that outlives it.
apiVersion: qiskit.ibm.com/v1alpha1
kind: QiskitPlayground
metadata:
  name: demo
spec:
  storage: {}
