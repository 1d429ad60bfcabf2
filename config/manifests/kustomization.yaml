# What `make bundle` turns into the OLM bundle.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - clusterserviceversion.yaml
  - ../default
  - ../samples
patches:
  - patch: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: qiskit-operator-controller-manager, namespace: qiskit-operator-system}
      spec:
        # Other operators may share the namespace, and the control-plane label.
        selector:
          matchLabels: {app.kubernetes.io/name: qiskit-operator}
        template:
          spec:
            containers:
              - name: manager
                env:
                  - name: WATCH_NAMESPACE
                    valueFrom:
                      fieldRef: {fieldPath: "metadata.annotations['olm.targetNamespaces']"}
