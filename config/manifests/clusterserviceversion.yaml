# The written part of the ClusterServiceVersion. hack/bundle adds all that can be derived: the version, the images,
# the icon, the examples, the owned CRDs with their descriptors, the permissions and the Deployment.
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: qiskit-operator
  labels:
    operatorframework.io/arch.amd64: supported
    operatorframework.io/os.linux: supported
  annotations:
    capabilities: Full Lifecycle
    categories: Developer Tools
    description: JupyterLab with Qiskit for each person who asks, with a token and a home that outlives it.
    repository: https://github.com/qiskit-playground/qiskit-playground-operator
    support: The Qiskit Playground Operator project
    operatorframework.io/suggested-namespace: qiskit-operator-system
    features.operators.openshift.io/cnf: "false"
    features.operators.openshift.io/cni: "false"
    features.operators.openshift.io/csi: "false"
    features.operators.openshift.io/fips-compliant: "false"
    features.operators.openshift.io/proxy-aware: "false"
    features.operators.openshift.io/tls-profiles: "false"
    features.operators.openshift.io/token-auth-aws: "false"
    features.operators.openshift.io/token-auth-azure: "false"
    features.operators.openshift.io/token-auth-gcp: "false"
spec:
  displayName: Qiskit Playground
  description: |
    Create a `QiskitPlayground`, and get JupyterLab with Qiskit, the Aer simulator and example notebooks.

    - Jupyter asks for a token, and its pod meets the `restricted` Pod Security level.
    - With `storage`, the notebooks are on a PersistentVolumeClaim that outlives the playground and the operator.
    - With `backup`, a home is copied to an S3 bucket on a schedule. A `QiskitTransfer` takes a snapshot now, or restores one.
    - A `QiskitAssignment` hands a folder out to a class, collects it when it is due, and returns feedback.
    - On OpenShift, each playground gets a Route with TLS.
    - When a playground is not ready, its status names the cause and what to do.
    - Upgrading the operator restarts no notebook. What it would change waits for the next start.

    ### Getting in

    Create the example, and wait for the phase `Running`. Open the address in `status.url`, and sign in with the key
    `token` of the Secret named in `status.tokenSecret`.

    ### Before you install

    Whoever can create a playground can run code in its namespace, and use that namespace's claims and Secrets.

    Delete your playgrounds before you uninstall the operator, which has to release each one. Their claims stay.
  keywords: [qiskit, quantum, jupyter, notebook, education]
  maturity: alpha
  minKubeVersion: 1.30.0
  provider:
    name: The Qiskit Playground Operator project
    url: https://github.com/qiskit-playground/qiskit-playground-operator
  links:
    - name: Source and documentation
      url: https://github.com/qiskit-playground/qiskit-playground-operator
  installModes:
    - {type: OwnNamespace, supported: true}
    - {type: SingleNamespace, supported: true}
    - {type: MultiNamespace, supported: true}
    - {type: AllNamespaces, supported: true}
