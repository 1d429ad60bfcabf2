# Compiled into the operator; --watches-file replaces it. See docs/operator.md.
- group: qiskit.ibm.com
  version: v1alpha1
  kind: QiskitPlayground
  chart: helm-charts/qiskit-playground
  watchDependentResources: true
  reconcilePeriod: 10m
  maxConcurrentReconciles: 8
