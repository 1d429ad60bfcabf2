# These are the fields of a QiskitPlayground's spec; docs/playground.md describes them.

# The notebook image. Required.
image: ""
imagePullPolicy: IfNotPresent

# Where the notebooks live. With neither pvc nor storage, they last only as long as the pod.
# pvc names a PersistentVolumeClaim that exists:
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
# expose: {host: kim.lab.example.edu, gateway: {name: public, namespace: gateways, sectionName: https, timeout: 1h}}
# With console there is none of these, and only that namespace's console and the operator can reach the pod.
# expose: {host: phys-s1.lab.example.edu, console: {namespace: teaching}}
expose: {}

networkPolicy:
  # In: Jupyter's port, but not from other playgrounds. Out: DNS, public addresses and the CIDRs below.
  enabled: false
  allowEgressTo: []
  # CIDRs of load balancers that are not pods.
  allowIngressFrom: []

# A Secret whose keys token, instance and channel become QISKIT_IBM_TOKEN, _INSTANCE and _CHANNEL.
# ibmQuantum: {secretName: ibm-account}

# A git repository that is merged into the home at each start. The user's edits win.
# For a private one, secretName names a Secret with the keys username and password.
# content: {repository: https://git.example.edu/phys210.git, ref: main, path: course, secretName: course-git}

# More volumes for the notebook and its workers. Each has one of pvc, configMap and secret, and is read-only unless writable.
# mounts: [{path: /home/jovyan/data, pvc: datasets, subPath: phys210, writable: false}]
mounts: []

# A ConfigMap of certificates that git, pip, requests and curl trust beside the public ones.
# trustedCA: {configMapName: campus-ca}

# Stops the pod and keeps the rest. Needs pvc or storage.
suspend: false

# A Dask scheduler and this many workers. Their resources have the same defaults as the notebook's.
# workers: {size: 2, resources: {}}

# As in a pod.
env: []
imagePullSecrets: []
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""
runtimeClassName: ""
podLabels: {}
podAnnotations: {}
