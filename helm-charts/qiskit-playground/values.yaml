# These are the fields of a QiskitPlayground's spec; docs/playground.md describes them.

# The notebook image. Required.
image: ""
imagePullPolicy: IfNotPresent

# Where the notebooks live. With neither pvc nor storage, they last only as long as the pod.
# pvc names a claim that exists:
pvc: ""
# storage has the claim NAME-home made, and keeps it after `helm uninstall`:
# storage: {size: 5Gi, storageClassName: fast}

# A Service of type LoadBalancer. Ignored where OpenShift Routes exist.
loadbalancer: false

# If cpu has neither a request nor a limit it gets 250m and 2; memory gets 512Mi and 2Gi.
resources: {}

auth:
  # A Secret with the key "token". Tools that only render the chart, such as Argo CD, need this.
  existingSecret: ""
  # Lets whoever can reach the playground run code in it.
  disabled: false

# The Route's host on OpenShift. Elsewhere an Ingress, or an HTTPRoute if gateway is set.
# expose: {host: kim.lab.example.edu, ingressClassName: traefik, tlsSecret: lab-tls, annotations: {}}
# expose: {host: kim.lab.example.edu, gateway: {name: public, namespace: gateways}}
expose: {}

networkPolicy:
  # In: Jupyter's port, but not from other playgrounds. Out: DNS, public addresses and the CIDRs below.
  enabled: false
  allowEgressTo: []

# A Secret whose keys token, instance and channel become QISKIT_IBM_TOKEN, _INSTANCE and _CHANNEL.
# ibmQuantum: {secretName: ibm-account}

# A git repository that is merged into the home at each start. The user's edits win.
# content: {repository: https://git.example.edu/phys210.git, ref: main, path: course}

# Stops the pod and keeps the rest. Needs pvc or storage.
suspend: false

# A Dask scheduler and this many workers. Their resources have the same defaults as the notebook's.
# workers: {size: 2, resources: {}}

# As in a pod.
env: []
imagePullSecrets: []
nodeSelector: {}
tolerations: []
