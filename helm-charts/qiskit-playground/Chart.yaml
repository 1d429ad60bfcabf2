apiVersion: v2
name: qiskit-playground
description: JupyterLab with Qiskit for one person, safe by default, on Kubernetes and OpenShift
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.30.0-0"
home: https://github.com/qiskit-playground/qiskit-playground-operator
sources:
  - https://github.com/qiskit-playground/qiskit-playground-operator
keywords: [qiskit, quantum, jupyter, notebook, education]
maintainers:
  - name: The Qiskit Playground Operator project
    url: https://github.com/qiskit-playground/qiskit-playground-operator
annotations:
  artifacthub.io/license: Apache-2.0
  artifacthub.io/links: |
    - name: Documentation
      url: https://github.com/qiskit-playground/qiskit-playground-operator/tree/main/docs
    - name: support
      url: https://github.com/qiskit-playground/qiskit-playground-operator/issues
