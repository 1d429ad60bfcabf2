apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - bases/qiskit.ibm.com_qiskitplaygrounds.yaml
  - bases/qiskit.ibm.com_qiskitclassrooms.yaml
  - bases/qiskit.ibm.com_qiskittransfers.yaml
  - bases/qiskit.ibm.com_qiskitassignments.yaml
# Deleting a CRD deletes all its objects, so Argo CD and Flux are told never to.
commonAnnotations:
  argocd.argoproj.io/sync-options: Prune=false,Delete=false
  kustomize.toolkit.fluxcd.io/prune: disabled
