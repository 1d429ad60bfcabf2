# The operator's image, and the image of a playground that names none. Both are required; a packaged chart has them set.
image: ""
notebookImage: ""
# For the operator's own pod only. A transfer's Job runs the same image, with the playground's imagePullSecrets.
imagePullPolicy: IfNotPresent
imagePullSecrets: []

crds:
  # The CRDs are upgraded with the chart, and stay when it is uninstalled. Turn this off if something else applies them.
  enabled: true

# The namespaces to serve, which must exist. The operator then gets a Role in each. Empty means all, with a ClusterRole.
watchNamespaces: []
# The namespaces whose classes may use namespacePerStudent. With any, the operator gets the right to create namespaces.
studentNamespaces: []

# For what a playground leaves out. An empty value keeps the operator's own default.
defaults:
  # Such as {cpu: 500m, memory: 1Gi}. Only the named resources change, and the amount "none" removes one.
  requests: {}
  limits: {}
  storageSize: ""
  storageClass: ""
  pullPolicy: ""
# The most Dask workers that a playground gets, whatever it asks for.
maxWorkers: null
# The most backups, restores and other transfers that run at once, in all namespaces together. The operator's default is 4.
maxTransfers: null
# Changes to the requests (100m, 128Mi) and limits (2, 1Gi) of each one's Job, such as {limits: {memory: 2Gi}}.
transferResources: {}

# More variables for the operator, as in a container. With a proxy among them, the API server is added to NO_PROXY.
env: []
# Hands the operator's HTTP_PROXY, HTTPS_PROXY and NO_PROXY to playgrounds.
passProxy: false

monitoring:
  # A ServiceMonitor, with an account that may only read metrics. Needs the Prometheus Operator's CRDs.
  enabled: false
  # With it, a PrometheusRule, and a ConfigMap for Grafana.
  alerts: true
  dashboard: true
  # For a Prometheus that selects monitors and rules by label.
  labels: {}
  # The ServiceMonitor's. Empty accepts the operator's self-signed certificate.
  tlsConfig: {}

# Bounds on playgrounds and classrooms, as a ValidatingAdmissionPolicy. What exists already may stay as it is.
policy:
  enabled: false
  # Such as [registry.example.edu/qiskit]. Empty allows any image. A playground may always leave its image out.
  imagePrefixes: []
  # Such as [lab.example.edu]. With a dot in front, only the hosts below it. Empty allows any host.
  hostSuffixes: []
  # For the notebook and for each worker, such as {cpu: 4, memory: 8Gi}. Once it names anything, GPUs and other
  # devices are refused unless it names them too. Empty allows any resources.
  maxResources: {}
  # Empty allows any size of home, and null any number of workers.
  maxStorage: ""
  maxWorkers: null
  # The classes that a playground may name. Empty allows none.
  priorityClasses: []
  runtimeClasses: []
  allowAuthDisabled: false
  allowLoadBalancer: false
  # A label selector for the namespaces that are bounded. Empty means all.
  namespaceSelector: {}

# The operator's own pod. One replica acts, and any others stand by.
replicas: 1
resources:
  requests: {cpu: 50m, memory: 160Mi}
  limits: {memory: 384Mi}
podLabels: {}
podAnnotations: {}
priorityClassName: ""
nodeSelector: {}
tolerations: []
affinity: {}
