# The playgrounds that record.sh has the release install. Between them, they set every field of the spec.
# No node matches their selector, so nothing is pulled or fetched.
apiVersion: qiskit.ibm.com/v1alpha1
kind: QiskitPlayground
metadata: {name: most-fields}
spec:
  image: registry.example.com/notebook:1
  imagePullPolicy: Never
  loadbalancer: true
  resources:
    requests: {cpu: 0.5, memory: 1Gi}
    limits: {cpu: 2, memory: 2147483648, nvidia.com/gpu: "1"}
  storage: {size: 2Gi, storageClassName: fast}
  auth: {existingSecret: own-token}
  expose:
    host: most.lab.example.edu
    ingressClassName: public
    tlsSecret: lab-tls
    annotations: {example.edu/team: physics}
  networkPolicy: {enabled: true, allowEgressTo: [10.20.0.0/16]}
  ibmQuantum: {secretName: ibm}
  content: {repository: "https://git.example.edu/course.git", ref: autumn, path: course}
  idleTimeout: 90m
  workers:
    size: 2
    resources:
      requests: {cpu: 250m}
      limits: {memory: 1Gi}
  env:
    - {name: TEXT, value: "Zoë & <Kim> {{ .Values }}"}
    - {name: SECRET, valueFrom: {secretKeyRef: {name: keys, key: a, optional: true}}}
    - {name: SETTING, valueFrom: {configMapKeyRef: {name: settings, key: b, optional: false}}}
    - {name: POD, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: metadata.name}}}
    - {name: MEMORY, valueFrom: {resourceFieldRef: {containerName: qiskit, resource: limits.memory, divisor: 1Mi}}}
  imagePullSecrets: [{name: registry}]
  nodeSelector: {example.edu/pool: gpu}
  tolerations: [{key: gpu, operator: Equal, value: "yes", effect: NoExecute, tolerationSeconds: 60}]
---
# The fields that exclude one of those above.
apiVersion: qiskit.ibm.com/v1alpha1
kind: QiskitPlayground
metadata: {name: other-fields}
spec:
  image: registry.example.com/notebook:1
  pvc: own-claim
  auth: {disabled: true}
  expose:
    host: other.lab.example.edu
    gateway: {name: public, namespace: gateways}
  suspend: true
  nodeSelector: {example.edu/pool: gpu}
---
# This one takes the operator's defaults, which an upgrade changes.
apiVersion: qiskit.ibm.com/v1alpha1
kind: QiskitPlayground
metadata: {name: defaults}
spec:
  nodeSelector: {example.edu/pool: gpu}
