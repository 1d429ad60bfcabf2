apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - playground.yaml
  - classroom.yaml
  - transfer.yaml
  - assignment.yaml
