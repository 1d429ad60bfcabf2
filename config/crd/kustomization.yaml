apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - bases/qiskit.ibm.com_qiskitplaygrounds.yaml
  - bases/qiskit.ibm.com_qiskitclassrooms.yaml
