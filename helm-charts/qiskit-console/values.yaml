# The operator's image, which also holds the console. Required.
image: ""
imagePullPolicy: IfNotPresent
imagePullSecrets: []

# The namespaces of the classrooms and of their students. The console gets a Role in each, and no other rights.
# Empty means the release's namespace. Those that the operator makes for a class of one of these need no entry.
namespaces: []

# As for a playground: a Route where the cluster has Routes, and elsewhere an Ingress, or an HTTPRoute if gateway is set.
# The keys are host, ingressClassName, tlsSecret, annotations and gateway: {name, namespace, sectionName, timeout}.
expose: {}

# The domains of the classes that have `access: Console`, such as lab.example.edu. Every host directly under one leads to
# the console, unless it has an Ingress or route of its own. The certificate and the DNS must cover *.DOMAIN.
domains: []

# The address at which browsers reach the console. Empty means https://HOST.
url: ""

# The port at which browsers reach playgrounds, if it is not the one in their status. 0 leaves it as it is.
playgroundPort: 0

# Sign-in through an OpenID Connect provider, beside personal links. Register URL/oidc/callback there.
#   issuer: https://login.example.edu
#   clientID: qiskit-console
#   existingSecret: console-oidc   # has the client secret under the key client-secret
#   name: Example University       # on the sign-in button
#   caConfigMap: campus-ca         # certificates to trust beside the public ones
#   trustEmail: true               # take an address as verified where the provider does not say; read docs/console.md first
oidc: {}

# A mail server, with which the console sends students their links, and one-time links to sign in.
#   host: smtp.example.edu
#   port: 587                      # 465 means TLS from the start, and any other STARTTLS
#   from: Physics <lab@example.edu>
#   existingSecret: console-smtp   # has the keys username and password, if the server asks for them
smtp: {}

# {configMapName: NAME} names a ConfigMap of PEM certificates to trust beside the public ones.
trustedCA: {}

# More variables, as in a pod. HTTPS_PROXY applies to the OIDC provider, and never to the API server.
env: []

session:
  # A Secret with at least 32 random characters under the key "key". Empty means a generated one, which is kept with
  # `lookup`, so a tool that only renders the chart needs this.
  existingSecret: ""

# The bucket of the classes and playgrounds in the release's namespace that name no other.
store:
  # Runs SeaweedFS on one PersistentVolumeClaim, for those who have no S3. It does not survive the cluster; read docs/store.md first.
  enabled: false
  # The bucket's Secret. Without `enabled` it may name any S3 service. With it, it replaces the generated Secret, which
  # is kept with `lookup`, so a tool that only renders the chart needs this.
  existingSecret: ""
  image: chrislusf/seaweedfs:4.18
  # The claim can grow if its class allows, and never shrinks. Add storageClassName for another class than the default.
  storage: {size: 50Gi}
  resources:
    requests: {cpu: 20m, memory: 192Mi}
    # Four large snapshots at once take about 1Gi.
    limits: {memory: 2Gi}

# Under `access: Console` all of a class's traffic passes through these pods, so run at least two.
replicas: 1
resources:
  requests: {cpu: 20m, memory: 64Mi}
  # This leaves room for three restic processes, with which the console reads snapshots.
  limits: {memory: 1Gi}
# These apply to the store's pod too, as do imagePullPolicy and imagePullSecrets.
nodeSelector: {}
tolerations: []
