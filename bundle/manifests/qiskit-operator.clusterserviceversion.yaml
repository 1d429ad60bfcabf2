# Generated from config/ by `make bundle`. DO NOT EDIT.
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    alm-examples: |-
      [
        {
          "apiVersion": "qiskit.ibm.com/v1alpha1",
          "kind": "QiskitAssignment",
          "metadata": {
            "name": "phys210-ps1"
          },
          "spec": {
            "classroom": "phys210",
            "dueAt": "2030-03-01T17:00:00Z",
            "folder": "ps1"
          }
        },
        {
          "apiVersion": "qiskit.ibm.com/v1alpha1",
          "kind": "QiskitClassroom",
          "metadata": {
            "name": "phys210"
          },
          "spec": {
            "domain": "lab.example.edu",
            "profiles": [
              {
                "description": "For projects",
                "name": "large",
                "resources": {
                  "limits": {
                    "memory": "8Gi"
                  }
                }
              }
            ],
            "staff": [
              "lecturer@example.edu"
            ],
            "students": [
              {
                "email": "kim.lee@example.edu",
                "id": "s7f3a9c2",
                "name": "Kim Lee"
              },
              {
                "email": "jnunez@example.edu",
                "id": "sb41d6e8",
                "name": "José Núñez"
              }
            ],
            "template": {
              "expose": {
                "tlsSecret": "lab-tls"
              },
              "idleTimeout": "1h"
            },
            "timeZone": "Europe/Zurich",
            "timetable": [
              {
                "at": "10:00",
                "days": [
                  "Tue",
                  "Thu"
                ],
                "for": "2h"
              }
            ]
          }
        },
        {
          "apiVersion": "qiskit.ibm.com/v1alpha1",
          "kind": "QiskitPlayground",
          "metadata": {
            "name": "demo"
          },
          "spec": {
            "storage": {}
          }
        },
        {
          "apiVersion": "qiskit.ibm.com/v1alpha1",
          "kind": "QiskitTransfer",
          "metadata": {
            "name": "demo-snapshot"
          },
          "spec": {
            "playground": "demo",
            "snapshot": {}
          }
        }
      ]
    capabilities: Full Lifecycle
    categories: Developer Tools
    containerImage: qiskit-operator:0.2.0
    createdAt: "2026-12-26T10:53:17Z"
    description: JupyterLab with Qiskit for each person who asks, with a token and
      a home that outlives it.
    features.operators.openshift.io/cnf: "false"
    features.operators.openshift.io/cni: "false"
    features.operators.openshift.io/csi: "false"
    features.operators.openshift.io/disconnected: "false"
    features.operators.openshift.io/fips-compliant: "false"
    features.operators.openshift.io/proxy-aware: "false"
    features.operators.openshift.io/tls-profiles: "false"
    features.operators.openshift.io/token-auth-aws: "false"
    features.operators.openshift.io/token-auth-azure: "false"
    features.operators.openshift.io/token-auth-gcp: "false"
    olm.skipRange: <0.2.0
    operatorframework.io/suggested-namespace: qiskit-operator-system
    repository: https://github.com/qiskit-playground/qiskit-playground-operator
    support: The Qiskit Playground Operator project
  labels:
    operatorframework.io/arch.amd64: supported
    operatorframework.io/os.linux: supported
  name: qiskit-operator.v0.2.0
spec:
  customresourcedefinitions:
    owned:
    - description: QiskitAssignment puts a folder in the home of each student of a
        class, collects it when it is due, and returns feedback.
      displayName: Qiskit Assignment
      kind: QiskitAssignment
      name: qiskitassignments.qiskit.ibm.com
      specDescriptors:
      - description: Classroom names the class, which is in this namespace.
        displayName: Classroom
        path: classroom
      - description: DueAt is when hand-ins end, and the folder is collected from
          those who made none. Without it, that is never.
        displayName: Due at
        path: dueAt
      - description: Extensions give single students more time. One that is before
          dueAt has no effect.
        displayName: Extensions
        path: extensions
      - description: Feedback names the files that are returned, by student's id.
          The console and `kubectl qiskit class return` set it.
        displayName: Feedback
        path: feedback
      - description: Folder is the name of the folder in each home, and nbgrader's
          name for the assignment.
        displayName: Folder
        path: folder
      - description: Material names the files that are handed out. The console and
          `kubectl qiskit class handout` set it. Without it the folder is only collected.
        displayName: Material
        path: material
      - description: ReleaseAt is when students get it. The default is at once.
        displayName: Release at
        path: releaseAt
      statusDescriptors:
      - description: Conditions has Ready, which is true when the assignment is served
          and no student is in trouble.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: Delivered counts those whose home has got the current material.
        displayName: Delivered
        path: delivered
      - description: In counts those whose work is in the store as it was when it
          was due, or earlier.
        displayName: In
        path: in
      - description: Late counts those whose work was copied after it was due, with
          later changes in it.
        displayName: Late
        path: late
      - description: Missing counts those whose home had no such folder.
        displayName: Missing
        path: missing
      - description: ObservedGeneration is the generation of the spec that this status
          describes.
        displayName: Observed generation
        path: observedGeneration
      - description: Problems names the students for whom something has failed and
          is tried again, up to 200.
        displayName: Problems
        path: problems
      - description: Returned counts those whose home has got their current feedback.
        displayName: Returned
        path: returned
      - description: Students is the size of the roster.
        displayName: Students
        path: students
      - description: Untouched counts those whose folder was as it had been handed
          out.
        displayName: Untouched
        path: untouched
      version: v1alpha1
    - description: QiskitClassroom gives each student of a class a playground of their
        own. Whoever can read it can read the roster.
      displayName: Qiskit Classroom
      kind: QiskitClassroom
      name: qiskitclassrooms.qiskit.ibm.com
      specDescriptors:
      - description: Access says where the students' hosts lead. With Direct, the
          default, each leads straight to a pod. With Console, they lead to the console
          that serves the domain, which signs people in, wakes playgrounds and passes
          requests on.
        displayName: Access
        path: access
      - description: Assistants are the addresses of those who may look, start, restart,
          visit students and collect, and nothing else.
        displayName: Assistants
        path: assistants
      - description: Domain gives each student the host CLASS-ID.DOMAIN.
        displayName: Domain
        path: domain
      - description: EndsAt is the end of term. From then on the playgrounds are stopped,
          and students can only download their homes.
        displayName: Ends at
        path: endsAt
      - description: Join opens a link by which people enrol themselves.
        displayName: Join
        path: join
      - description: EmailDomains, if set, give a seat only to an address at one of
          them, once mail or OIDC has confirmed it.
        displayName: Email domains
        path: join.emailDomains
      - description: Seats is the most students who can have come by the link.
        displayName: Seats
        path: join.seats
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Until is when the link stops enrolling. The default is the end
          of term.
        displayName: Until
        path: join.until
      - description: NamespacePerStudent has the operator make the namespace CLASS-ID
          for each student who names no other. The operator's --student-namespaces
          must list the classroom's namespace.
        displayName: Namespace per student
        path: namespacePerStudent
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Profile names one of the class's profiles. It reaches a playground
          at its next start.
        displayName: Profile
        path: profile
      - description: ProfileUntil is when that choice lapses. The default is never.
        displayName: Profile until
        path: profileUntil
      - description: Profiles are the sizes and images that staff may choose from.
          Each overlays the template.
        displayName: Profiles
        path: profiles
      - description: Sharing lets students post files of their homes on the class's
          board.
        displayName: Sharing
        path: sharing
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Staff are the e-mail addresses of those who may manage the class
          in the console.
        displayName: Staff
        path: staff
      - description: StaffPlaygrounds are those of the staff who have asked for a
          playground. They do not count as students.
        displayName: Staff playgrounds
        path: staffPlaygrounds
      - description: Store is the bucket for the class's backups, moves, archives,
          coursework and history. The default is the console's, if that runs in this
          namespace.
        displayName: Store
        path: store
      - description: SecretName names a Secret with the keys endpoint, bucket, accessKey,
          secretKey and password, and optionally region, prefix and ca.crt.
        displayName: Secret name
        path: store.secretName
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: Students is the roster. A student who is removed keeps their
          PersistentVolumeClaim.
        displayName: Students
        path: students
      - description: Template is each student's playground. It always has storage,
          and networkPolicy is on unless it is turned off.
        displayName: Template
        path: template
      - description: Affinity draws the playground's pods to some nodes, or keeps
          them from others, as in a pod.
        displayName: Affinity
        path: template.affinity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Auth says where Jupyter's token comes from. By default one is
          generated, in the Secret NAME-token.
        displayName: Auth
        path: template.auth
      - description: 'Disabled turns authentication off: whoever can reach the playground
          can run code in it.'
        displayName: Disabled
        path: template.auth.disabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: ExistingSecret names a Secret that holds the token under the
          key "token".
        displayName: Existing secret
        path: template.auth.existingSecret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: Backup takes snapshots of the home on a schedule, into a bucket.
        displayName: Backup
        path: template.backup
      - description: Every is the time between snapshots, such as 6h. The default
          is 24h.
        displayName: Every
        path: template.backup.every
      - description: Keep says which snapshots stay, beside archives and those within
          24 hours of the newest.
        displayName: Keep
        path: template.backup.keep
      - description: Daily keeps the last snapshot of this many days that have one.
          The default is 7.
        displayName: Daily
        path: template.backup.keep.daily
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Weekly keeps the last snapshot of this many weeks that have one.
          The default is 8.
        displayName: Weekly
        path: template.backup.keep.weekly
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: SecretName names the Secret of the bucket, in the playground's
          namespace. The default is the store of a student's class, and otherwise
          that of the console in this namespace.
        displayName: Secret name
        path: template.backup.secretName
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: Content is a git repository that is merged into the home at each
          start.
        displayName: Content
        path: template.content
      - description: Path is a folder inside the home. The default is the repository's
          name.
        displayName: Path
        path: template.content.path
      - description: Ref is a branch or a tag. The default is the repository's default
          branch.
        displayName: Ref
        path: template.content.ref
      - description: Repository is an https://, http:// or git:// address.
        displayName: Repository
        path: template.content.repository
      - description: SecretName names a Secret with the keys username and password,
          for a private repository. The notebook never gets them.
        displayName: Secret name
        path: template.content.secretName
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: Env adds environment variables, as in a pod.
        displayName: Env
        path: template.env
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Expose gives the playground a host name, on a Route, an Ingress
          or an HTTPRoute.
        displayName: Expose
        path: template.expose
      - description: Annotations go on the Route, Ingress or HTTPRoute, and replace
          defaults of the same key.
        displayName: Annotations
        path: template.expose.annotations
      - description: 'Console has a console serve the host, in place of a Route, an
          Ingress or an HTTPRoute, and closes the playground to all but that console
          and the operator. A classroom with access: Console sets it.'
        displayName: Console
        path: template.expose.console
      - description: Namespace is where the console's pods run.
        displayName: Namespace
        path: template.expose.console.namespace
      - description: Gateway is the Gateway that an HTTPRoute attaches to.
        displayName: Gateway
        path: template.expose.gateway
      - description: Name is the Gateway's name.
        displayName: Name
        path: template.expose.gateway.name
      - description: Namespace is the Gateway's namespace. The default is the playground's.
        displayName: Namespace
        path: template.expose.gateway.namespace
      - description: SectionName is the one listener to attach to, such as the HTTPS
          one. The default is all that match the host.
        displayName: Section name
        path: template.expose.gateway.sectionName
      - description: Timeout bounds a request, such as 30m. The default is 1h. With
          none, the route sets no timeouts, for a Gateway that refuses them.
        displayName: Timeout
        path: template.expose.gateway.timeout
      - description: Host is the playground's host name, such as kim.lab.example.edu,
          with no scheme or port.
        displayName: Host
        path: template.expose.host
      - description: IngressClassName is the class of the Ingress. Leave it out for
          the cluster's default.
        displayName: Ingress class name
        path: template.expose.ingressClassName
      - description: TLSSecret names the Secret that holds the certificate of the
          Ingress or Route.
        displayName: TLS secret
        path: template.expose.tlsSecret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: IBMQuantum gives the notebook an IBM Quantum account.
        displayName: IBM quantum
        path: template.ibmQuantum
      - description: SecretName names a Secret whose keys token, instance and channel
          become QISKIT_IBM_TOKEN, QISKIT_IBM_INSTANCE and QISKIT_IBM_CHANNEL. Only
          token is required.
        displayName: Secret name
        path: template.ibmQuantum.secretName
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: IdleTimeout stops the playground when it has been unused for
          this long, such as 45m or 2h.
        displayName: Idle timeout
        path: template.idleTimeout
      - description: Image is the notebook image. It is required unless the operator
          has a default.
        displayName: Image
        path: template.image
      - description: ImagePullPolicy says when the image is pulled. The default is
          IfNotPresent.
        displayName: Image pull policy
        path: template.imagePullPolicy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:imagePullPolicy
      - description: ImagePullSecrets name the credentials for pulling the image,
          as in a pod.
        displayName: Image pull secrets
        path: template.imagePullSecrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: LoadBalancer asks for a Service of type LoadBalancer. It is ignored
          where Routes exist.
        displayName: Load balancer
        path: template.loadbalancer
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Mounts are more volumes, such as a dataset, for the notebook
          and its workers. They are read-only unless writable is set.
        displayName: Mounts
        path: template.mounts
      - description: NetworkPolicy isolates the playground from other playgrounds
          and from private networks.
        displayName: Network policy
        path: template.networkPolicy
      - description: AllowEgressTo lists private networks that the notebook may reach
          as well, such as 10.20.0.0/16.
        displayName: Allow egress to
        path: template.networkPolicy.allowEgressTo
      - description: AllowIngressFrom lists networks that may reach Jupyter's port
          as well, for a load balancer that is not a pod.
        displayName: Allow ingress from
        path: template.networkPolicy.allowIngressFrom
      - description: Enabled lets in only Jupyter's port, and not from other playgrounds,
          and lets out only DNS, public addresses and allowEgressTo.
        displayName: Enabled
        path: template.networkPolicy.enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: NodeSelector limits the nodes that may run the playground, as
          in a pod.
        displayName: Node selector
        path: template.nodeSelector
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: PodAnnotations go on the playground's pods, and replace defaults
          of the same key.
        displayName: Pod annotations
        path: template.podAnnotations
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: PodLabels go on the playground's pods, to account for their cost
          for instance.
        displayName: Pod labels
        path: template.podLabels
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: PriorityClassName is the priority class of the playground's pods.
        displayName: Priority class name
        path: template.priorityClassName
      - description: PVC names an existing PersistentVolumeClaim to mount as the home.
          It is never resized or deleted. With neither pvc nor storage, the notebooks
          last only as long as the pod.
        displayName: PVC
        path: template.pvc
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:PersistentVolumeClaim
      - description: Resources are the notebook's requests and limits. CPU and memory
          each get defaults if they have neither a request nor a limit.
        displayName: Resources
        path: template.resources
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:resourceRequirements
      - description: RuntimeClassName is the runtime class of the playground's pods,
          such as a sandbox.
        displayName: Runtime class name
        path: template.runtimeClassName
      - description: 'Storage has the PersistentVolumeClaim NAME-home made for the
          notebooks. The claim outlives the playground. Setting it on a running playground
          copies no files: back them up first.'
        displayName: Storage
        path: template.storage
      - description: Size is the size of the PersistentVolumeClaim. It can grow but
          not shrink. The default is 5Gi.
        displayName: Size
        path: template.storage.size
      - description: StorageClassName is the class of a new PersistentVolumeClaim.
          Leave it out for the default class; an empty string asks for a volume that
          has no class.
        displayName: Storage class name
        path: template.storage.storageClassName
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:StorageClass
      - description: Suspend stops the playground until it is unset. The files, token
          and address stay.
        displayName: Suspend
        path: template.suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Tolerations let the playground run on tainted nodes, as in a
          pod.
        displayName: Tolerations
        path: template.tolerations
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: TrustedCA names certificates that git, pip, requests and curl
          trust beside the public ones, in every container.
        displayName: Trusted CA
        path: template.trustedCA
      - description: ConfigMapName names a ConfigMap with certificates, in PEM or
          DER form, under any keys.
        displayName: Config map name
        path: template.trustedCA.configMapName
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:ConfigMap
      - description: Workers gives the playground a Dask scheduler and workers of
          its own.
        displayName: Workers
        path: template.workers
      - description: Max has the number of workers follow the load, from size up to
          this.
        displayName: Max
        path: template.workers.max
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Resources are each worker's requests and limits, with the same
          defaults as the notebook's.
        displayName: Resources
        path: template.workers.resources
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:resourceRequirements
      - description: Size is the number of workers, or with max the least number.
          Changing it never restarts the notebook.
        displayName: Size
        path: template.workers.size
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: TimeZone is the one in which lessons and due times are typed
          and shown, such as Europe/Zurich. The default is UTC.
        displayName: Time zone
        path: timeZone
      - description: Timetable has the weekly lessons. Playgrounds are started ahead
          of each, and are not stopped as idle during it.
        displayName: Timetable
        path: timetable
      statusDescriptors:
      - description: Conditions has Ready, which is true when no student is in trouble.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: DefaultMemory is the memory that the operator gives a playground
          whose template and profile name none.
        displayName: Default memory
        path: defaultMemory
      - description: Failed counts the students whose playground has failed or cannot
          be made.
        displayName: Failed
        path: failed
      - description: Namespaces says, by id, where those students live who are not
          in the classroom's namespace.
        displayName: Namespaces
        path: namespaces
      - description: ObservedGeneration is the generation of the spec that this status
          describes.
        displayName: Observed generation
        path: observedGeneration
      - description: ObservedPower is the value of the annotation qiskit.ibm.com/power
          that was last passed on to the playgrounds.
        displayName: Observed power
        path: observedPower
      - description: PowerObservedAt is when observedPower got that value. A stop
          holds back the lesson that is then being prepared or under way.
        displayName: Power observed at
        path: powerObservedAt
      - description: Problems names the students in trouble, and after them the staff
          playgrounds that cannot be made, up to 200 in all.
        displayName: Problems
        path: problems
      - description: Running counts the students whose playground is running.
        displayName: Running
        path: running
      - description: Starting counts the students whose playground is starting.
        displayName: Starting
        path: starting
      - description: Stopped counts the students whose playground is stopped or suspended.
        displayName: Stopped
        path: stopped
      - description: Students is the size of the roster.
        displayName: Students
        path: students
      version: v1alpha1
    - description: QiskitPlayground gives one person JupyterLab with Qiskit.
      displayName: Qiskit Playground
      kind: QiskitPlayground
      name: qiskitplaygrounds.qiskit.ibm.com
      specDescriptors:
      - description: Affinity draws the playground's pods to some nodes, or keeps
          them from others, as in a pod.
        displayName: Affinity
        path: affinity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Auth says where Jupyter's token comes from. By default one is
          generated, in the Secret NAME-token.
        displayName: Auth
        path: auth
      - description: 'Disabled turns authentication off: whoever can reach the playground
          can run code in it.'
        displayName: Disabled
        path: auth.disabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: ExistingSecret names a Secret that holds the token under the
          key "token".
        displayName: Existing secret
        path: auth.existingSecret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: Backup takes snapshots of the home on a schedule, into a bucket.
        displayName: Backup
        path: backup
      - description: Every is the time between snapshots, such as 6h. The default
          is 24h.
        displayName: Every
        path: backup.every
      - description: Keep says which snapshots stay, beside archives and those within
          24 hours of the newest.
        displayName: Keep
        path: backup.keep
      - description: Daily keeps the last snapshot of this many days that have one.
          The default is 7.
        displayName: Daily
        path: backup.keep.daily
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Weekly keeps the last snapshot of this many weeks that have one.
          The default is 8.
        displayName: Weekly
        path: backup.keep.weekly
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: SecretName names the Secret of the bucket, in the playground's
          namespace. The default is the store of a student's class, and otherwise
          that of the console in this namespace.
        displayName: Secret name
        path: backup.secretName
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: Content is a git repository that is merged into the home at each
          start.
        displayName: Content
        path: content
      - description: Path is a folder inside the home. The default is the repository's
          name.
        displayName: Path
        path: content.path
      - description: Ref is a branch or a tag. The default is the repository's default
          branch.
        displayName: Ref
        path: content.ref
      - description: Repository is an https://, http:// or git:// address.
        displayName: Repository
        path: content.repository
      - description: SecretName names a Secret with the keys username and password,
          for a private repository. The notebook never gets them.
        displayName: Secret name
        path: content.secretName
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: Env adds environment variables, as in a pod.
        displayName: Env
        path: env
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Expose gives the playground a host name, on a Route, an Ingress
          or an HTTPRoute.
        displayName: Expose
        path: expose
      - description: Annotations go on the Route, Ingress or HTTPRoute, and replace
          defaults of the same key.
        displayName: Annotations
        path: expose.annotations
      - description: 'Console has a console serve the host, in place of a Route, an
          Ingress or an HTTPRoute, and closes the playground to all but that console
          and the operator. A classroom with access: Console sets it.'
        displayName: Console
        path: expose.console
      - description: Namespace is where the console's pods run.
        displayName: Namespace
        path: expose.console.namespace
      - description: Gateway is the Gateway that an HTTPRoute attaches to.
        displayName: Gateway
        path: expose.gateway
      - description: Name is the Gateway's name.
        displayName: Name
        path: expose.gateway.name
      - description: Namespace is the Gateway's namespace. The default is the playground's.
        displayName: Namespace
        path: expose.gateway.namespace
      - description: SectionName is the one listener to attach to, such as the HTTPS
          one. The default is all that match the host.
        displayName: Section name
        path: expose.gateway.sectionName
      - description: Timeout bounds a request, such as 30m. The default is 1h. With
          none, the route sets no timeouts, for a Gateway that refuses them.
        displayName: Timeout
        path: expose.gateway.timeout
      - description: Host is the playground's host name, such as kim.lab.example.edu,
          with no scheme or port.
        displayName: Host
        path: expose.host
      - description: IngressClassName is the class of the Ingress. Leave it out for
          the cluster's default.
        displayName: Ingress class name
        path: expose.ingressClassName
      - description: TLSSecret names the Secret that holds the certificate of the
          Ingress or Route.
        displayName: TLS secret
        path: expose.tlsSecret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: IBMQuantum gives the notebook an IBM Quantum account.
        displayName: IBM quantum
        path: ibmQuantum
      - description: SecretName names a Secret whose keys token, instance and channel
          become QISKIT_IBM_TOKEN, QISKIT_IBM_INSTANCE and QISKIT_IBM_CHANNEL. Only
          token is required.
        displayName: Secret name
        path: ibmQuantum.secretName
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: IdleTimeout stops the playground when it has been unused for
          this long, such as 45m or 2h.
        displayName: Idle timeout
        path: idleTimeout
      - description: Image is the notebook image. It is required unless the operator
          has a default.
        displayName: Image
        path: image
      - description: ImagePullPolicy says when the image is pulled. The default is
          IfNotPresent.
        displayName: Image pull policy
        path: imagePullPolicy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:imagePullPolicy
      - description: ImagePullSecrets name the credentials for pulling the image,
          as in a pod.
        displayName: Image pull secrets
        path: imagePullSecrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: LoadBalancer asks for a Service of type LoadBalancer. It is ignored
          where Routes exist.
        displayName: Load balancer
        path: loadbalancer
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Mounts are more volumes, such as a dataset, for the notebook
          and its workers. They are read-only unless writable is set.
        displayName: Mounts
        path: mounts
      - description: NetworkPolicy isolates the playground from other playgrounds
          and from private networks.
        displayName: Network policy
        path: networkPolicy
      - description: AllowEgressTo lists private networks that the notebook may reach
          as well, such as 10.20.0.0/16.
        displayName: Allow egress to
        path: networkPolicy.allowEgressTo
      - description: AllowIngressFrom lists networks that may reach Jupyter's port
          as well, for a load balancer that is not a pod.
        displayName: Allow ingress from
        path: networkPolicy.allowIngressFrom
      - description: Enabled lets in only Jupyter's port, and not from other playgrounds,
          and lets out only DNS, public addresses and allowEgressTo.
        displayName: Enabled
        path: networkPolicy.enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: NodeSelector limits the nodes that may run the playground, as
          in a pod.
        displayName: Node selector
        path: nodeSelector
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: PodAnnotations go on the playground's pods, and replace defaults
          of the same key.
        displayName: Pod annotations
        path: podAnnotations
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: PodLabels go on the playground's pods, to account for their cost
          for instance.
        displayName: Pod labels
        path: podLabels
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: PriorityClassName is the priority class of the playground's pods.
        displayName: Priority class name
        path: priorityClassName
      - description: PVC names an existing PersistentVolumeClaim to mount as the home.
          It is never resized or deleted. With neither pvc nor storage, the notebooks
          last only as long as the pod.
        displayName: PVC
        path: pvc
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:PersistentVolumeClaim
      - description: Resources are the notebook's requests and limits. CPU and memory
          each get defaults if they have neither a request nor a limit.
        displayName: Resources
        path: resources
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:resourceRequirements
      - description: RuntimeClassName is the runtime class of the playground's pods,
          such as a sandbox.
        displayName: Runtime class name
        path: runtimeClassName
      - description: 'Storage has the PersistentVolumeClaim NAME-home made for the
          notebooks. The claim outlives the playground. Setting it on a running playground
          copies no files: back them up first.'
        displayName: Storage
        path: storage
      - description: Size is the size of the PersistentVolumeClaim. It can grow but
          not shrink. The default is 5Gi.
        displayName: Size
        path: storage.size
      - description: StorageClassName is the class of a new PersistentVolumeClaim.
          Leave it out for the default class; an empty string asks for a volume that
          has no class.
        displayName: Storage class name
        path: storage.storageClassName
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:StorageClass
      - description: Suspend stops the playground until it is unset. The files, token
          and address stay.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Tolerations let the playground run on tainted nodes, as in a
          pod.
        displayName: Tolerations
        path: tolerations
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: TrustedCA names certificates that git, pip, requests and curl
          trust beside the public ones, in every container.
        displayName: Trusted CA
        path: trustedCA
      - description: ConfigMapName names a ConfigMap with certificates, in PEM or
          DER form, under any keys.
        displayName: Config map name
        path: trustedCA.configMapName
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:ConfigMap
      - description: Workers gives the playground a Dask scheduler and workers of
          its own.
        displayName: Workers
        path: workers
      - description: Max has the number of workers follow the load, from size up to
          this.
        displayName: Max
        path: workers.max
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Resources are each worker's requests and limits, with the same
          defaults as the notebook's.
        displayName: Resources
        path: workers.resources
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:resourceRequirements
      - description: Size is the number of workers, or with max the least number.
          Changing it never restarts the notebook.
        displayName: Size
        path: workers.size
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      statusDescriptors:
      - description: ClaimName names the PersistentVolumeClaim that holds the notebooks.
        displayName: Claim name
        path: claimName
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:PersistentVolumeClaim
      - description: Conditions say whether the playground is ready, and why not.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: IdleStopAt is when the playground will be stopped, unless it
          is used before then.
        displayName: Idle stop at
        path: idleStopAt
      - description: Image is the image that the notebook's pod is given.
        displayName: Image
        path: image
      - description: LastActivity is when the playground was last used. It is tracked
          only with an idleTimeout.
        displayName: Last activity
        path: lastActivity
      - description: LastBackup is when the newest snapshot of the home was begun.
        displayName: Last backup
        path: lastBackup
      - description: ObservedGeneration is the generation of the spec that this status
          describes.
        displayName: Observed generation
        path: observedGeneration
      - description: Phase sums up the Ready condition in a word.
        displayName: Phase
        path: phase
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.phase
      - description: TokenSecret names the Secret whose key "token" opens JupyterLab.
        displayName: Token secret
        path: tokenSecret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: URL is the address of JupyterLab.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: Usage is how long the playground has run, and what it has reserved
          meanwhile.
        displayName: Usage
        path: usage
      - description: CountedUntil is at most about an hour ago while the playground
          runs.
        displayName: Counted until
        path: usage.countedUntil
      - description: CPUHours is the CPUs that the playground's pods requested, times
          the hours for which they did.
        displayName: Cpu hours
        path: usage.cpuHours
      - description: Days are the last 100 on which it ran, oldest first.
        displayName: Days
        path: usage.days
      - description: MemoryGiBHours is the same for their memory, in GiB.
        displayName: Memory gi bhours
        path: usage.memoryGiBHours
      - description: Reserved is what the playground has held since then. It is there
          while the playground runs.
        displayName: Reserved
        path: usage.reserved
      - description: CPU is the sum of their requests for CPU.
        displayName: Cpu
        path: usage.reserved.cpu
      - description: Memory is the sum of their requests for memory.
        displayName: Memory
        path: usage.reserved.memory
      - description: Pod is the UID of the notebook's pod.
        displayName: Pod
        path: usage.reserved.pod
      - description: RunningHours is how long the notebook's pod has run.
        displayName: Running hours
        path: usage.runningHours
      - description: Workers are the Dask workers.
        displayName: Workers
        path: workers
      - description: Nodes are the names of the workers' pods.
        displayName: Nodes
        path: workers.nodes
      - description: Ready is the number of workers that are ready.
        displayName: Ready
        path: workers.ready
      version: v1alpha1
    - description: QiskitTransfer asks for one copy between a home and a bucket, which
        the operator runs as a Job. It is deleted some time after it has finished.
      displayName: Qiskit Transfer
      kind: QiskitTransfer
      name: qiskittransfers.qiskit.ibm.com
      specDescriptors:
      - description: Background lets other transfers go first, since no one is waiting
          for this one.
        displayName: Background
        path: background
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Claim names a home's PersistentVolumeClaim, such as one that
          was kept when its playground was deleted.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:PersistentVolumeClaim
      - description: Content updates the git content of a playground that runs.
        displayName: Content
        path: content
      - description: ExpiresAt is the time after which the transfer is not started.
          It may be at most 24 hours ahead.
        displayName: Expires at
        path: expiresAt
      - description: Gather brings the students' work to a staff playground.
        displayName: Gather
        path: gather
      - description: Assignment names a QiskitAssignment of the class.
        displayName: Assignment
        path: gather.assignment
      - description: List puts the home's snapshots in status.
        displayName: List
        path: list
      - description: Earlier lists those of the earlier homes of this name instead,
          such as one whose PersistentVolumeClaim was lost.
        displayName: Earlier
        path: list.earlier
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Home lists those of the home with this id instead.
        displayName: Home
        path: list.home
      - description: Manifest adds to the record of a class's archived homes, and
          reads it back.
        displayName: Manifest
        path: manifest
      - description: Classroom names the class. It need not exist any more.
        displayName: Classroom
        path: manifest.classroom
      - description: 'SecretName names a Secret with the keys that `kubectl qiskit
          class archive` writes: what to add, and what to seal the result with.'
        displayName: Secret name
        path: manifest.secretName
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: Playground names the playground whose home is meant.
        displayName: Playground
        path: playground
      - description: Receive brings material, feedback or a post to the home of a
          member of a class.
        displayName: Receive
        path: receive
      - description: Assignment names a QiskitAssignment of the member's class.
        displayName: Assignment
        path: receive.assignment
      - description: Part says which files.
        displayName: Part
        path: receive.part
      - description: Post is the id of a post on the class's board.
        displayName: Post
        path: receive.post
      - description: Restore copies files of a snapshot to the home.
        displayName: Restore
        path: restore
      - description: Checksum is what a verified snapshot reported. The restore fails
          unless the home then has it. In a PersistentVolumeClaim that is marked as
          a mere copy, it also deletes what the snapshot lacks.
        displayName: Checksum
        path: restore.checksum
      - description: Home is the id of the home that the snapshot is of. The default
          is this home and, for a snapshot's id, the earlier ones of its name.
        displayName: Home
        path: restore.home
      - description: InPlace puts the files where they were, over what is there now.
          By default they come back in a new folder.
        displayName: In place
        path: restore.inPlace
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Path is one file or folder, as seen from the home. The default
          is everything.
        displayName: Path
        path: restore.path
      - description: Snapshot is a snapshot's id, of at least 8 digits, or latest.
        displayName: Snapshot
        path: restore.snapshot
      - description: Send hands in or posts files of the home of a member of a class.
        displayName: Send
        path: send
      - description: Assignment hands in the folder of this QiskitAssignment.
        displayName: Assignment
        path: send.assignment
      - description: Path is one file or folder, as seen from the home. Only staff
          may send one that has no title.
        displayName: Path
        path: send.path
      - description: Title posts the path on the class's board.
        displayName: Title
        path: send.title
      - description: Snapshot copies the home to the bucket.
        displayName: Snapshot
        path: snapshot
      - description: Archive marks the snapshot, so that it is never thinned.
        displayName: Archive
        path: snapshot.archive
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Keep thins the home's snapshots afterwards. Without it none is
          removed.
        displayName: Keep
        path: snapshot.keep
      - description: Daily keeps the last snapshot of this many days that have one.
          The default is 7.
        displayName: Daily
        path: snapshot.keep.daily
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Weekly keeps the last snapshot of this many weeks that have one.
          The default is 8.
        displayName: Weekly
        path: snapshot.keep.weekly
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Verify reads the snapshot back, and fails unless it equals the
          home. Stop the playground first.
        displayName: Verify
        path: snapshot.verify
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Store is the bucket. The default is the one that the home is
          backed up to, or would be.
        displayName: Store
        path: store
      - description: SecretName names a Secret with the keys endpoint, bucket, accessKey,
          secretKey and password, and optionally region, prefix and ca.crt.
        displayName: Secret name
        path: store.secretName
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: UseClassStore takes the store of the student's class, even if
          their backups go elsewhere.
        displayName: Use class store
        path: useClassStore
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      statusDescriptors:
      - description: Checksum covers every name, type, mode and SHA-256 in the home.
          It is there once that was verified.
        displayName: Checksum
        path: checksum
      - description: EarlierHomes counts the other homes that were backed up under
          this name. A list reports it.
        displayName: Earlier homes
        path: earlierHomes
      - description: FinishedAt is when it succeeded or failed.
        displayName: Finished at
        path: finishedAt
      - description: Folder is the folder of the home that holds the restored or received
          files.
        displayName: Folder
        path: folder
      - description: Interruptions counts the Jobs that were ended from outside, and
          made again.
        displayName: Interruptions
        path: interruptions
      - description: Job is the NAMESPACE/NAME of the Job that is carrying it out.
        displayName: Job
        path: job
      - description: Manifest is the class's record of archived homes, sealed with
          the key in the action's Secret.
        displayName: Manifest
        path: manifest
      - description: Message says the same in full, and what to do about a failure.
        displayName: Message
        path: message
      - description: Parcel is the coursework that was sent or received.
        displayName: Parcel
        path: parcel
      - description: Bytes is their size.
        displayName: Bytes
        path: parcel.bytes
      - description: ChangedAt is when the last of them was changed in the home.
        displayName: Changed at
        path: parcel.changedAt
      - description: Digest is its SHA-256.
        displayName: Digest
        path: parcel.digest
      - description: Files counts its files.
        displayName: Files
        path: parcel.files
      - description: ID names one that a home has sent. It is a hand-in's receipt,
          and a post's id.
        displayName: ID
        path: parcel.id
      - description: LeftOut names what could not be sent, such as symlinks.
        displayName: Left out
        path: parcel.leftOut
      - description: Untouched says that they are just as they were handed out.
        displayName: Untouched
        path: parcel.untouched
      - description: Phase is the state of the transfer in a word.
        displayName: Phase
        path: phase
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.phase
      - description: Progress is how much has been copied.
        displayName: Progress
        path: progress
      - description: Bytes counts the bytes that are done.
        displayName: Bytes
        path: progress.bytes
      - description: Files counts the files that are done.
        displayName: Files
        path: progress.files
      - description: TotalBytes counts all the bytes.
        displayName: Total bytes
        path: progress.totalBytes
      - description: TotalFiles counts all the files.
        displayName: Total files
        path: progress.totalFiles
      - description: Reason says what it waits for, what it is doing, or how it ended.
        displayName: Reason
        path: reason
      - description: Snapshot is the one that was taken or restored.
        displayName: Snapshot
        path: snapshot
      - description: Archive says that it is never thinned.
        displayName: Archive
        path: snapshot.archive
      - description: Bytes is their size.
        displayName: Bytes
        path: snapshot.bytes
      - description: Files counts its files.
        displayName: Files
        path: snapshot.files
      - description: Home is the id of the home.
        displayName: Home
        path: snapshot.home
      - description: ID is restic's short id.
        displayName: ID
        path: snapshot.id
      - description: Incomplete says that it lacks files which could not be read.
        displayName: Incomplete
        path: snapshot.incomplete
      - description: Time is when the snapshot was begun.
        displayName: Time
        path: snapshot.time
      - description: Snapshots are those that were listed, newest first, up to 1,000.
        displayName: Snapshots
        path: snapshots
      - description: StartedAt is when it last left the queue.
        displayName: Started at
        path: startedAt
      version: v1alpha1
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
  displayName: Qiskit Playground
  icon:
  - base64data: PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHZpZXdCb3g9IjAgMCA2NCA2NCI+PHJlY3Qgd2lkdGg9IjY0IiBoZWlnaHQ9IjY0IiByeD0iMTIiIGZpbGw9IiMxZDM1NTciLz48cGF0aCBkPSJNOCAyMmg0OE04IDQ0aDQ4TTQyIDIydjI5IiBzdHJva2U9IiNmMWZhZWUiIHN0cm9rZS13aWR0aD0iMiIvPjxjaXJjbGUgY3g9IjQyIiBjeT0iMjIiIHI9IjQiIGZpbGw9IiNmMWZhZWUiLz48Y2lyY2xlIGN4PSI0MiIgY3k9IjQ0IiByPSI3IiBmaWxsPSJub25lIiBzdHJva2U9IiNmMWZhZWUiIHN0cm9rZS13aWR0aD0iMiIvPjxyZWN0IHg9IjEzIiB5PSIxNCIgd2lkdGg9IjE2IiBoZWlnaHQ9IjE2IiByeD0iMiIgZmlsbD0iI2Y0YTI2MSIvPjxwYXRoIGQ9Ik0xOCAxOHY4TTI0IDE4djhNMTggMjJoNiIgc3Ryb2tlPSIjMWQzNTU3IiBzdHJva2Utd2lkdGg9IjIiLz48L3N2Zz4K
    mediatype: image/svg+xml
  install:
    spec:
      clusterPermissions:
      - rules:
        - apiGroups:
          - ""
          resources:
          - namespaces
          verbs:
          - get
          - list
          - watch
        - apiGroups:
          - authentication.k8s.io
          resources:
          - tokenreviews
          verbs:
          - create
        - apiGroups:
          - authorization.k8s.io
          resources:
          - subjectaccessreviews
          verbs:
          - create
        serviceAccountName: qiskit-operator-controller-manager
      deployments:
      - label:
          app.kubernetes.io/name: qiskit-operator
          control-plane: controller-manager
        name: qiskit-operator-controller-manager
        spec:
          replicas: 1
          selector:
            matchLabels:
              app.kubernetes.io/name: qiskit-operator
              control-plane: controller-manager
          strategy: {}
          template:
            metadata:
              labels:
                app.kubernetes.io/name: qiskit-operator
                control-plane: controller-manager
            spec:
              containers:
              - args:
                - --leader-elect
                - --health-probe-bind-address=:8081
                - --metrics-bind-address=:8443
                - --metrics-cert-dir=/etc/metrics-tls
                env:
                - name: WATCH_NAMESPACE
                  valueFrom:
                    fieldRef:
                      fieldPath: metadata.annotations['olm.targetNamespaces']
                - name: RELATED_IMAGE_NOTEBOOK
                  value: qiskit-notebook:0.2.0
                - name: RELATED_IMAGE_TRANSFER
                  value: qiskit-operator:0.2.0
                - name: GOMEMLIMIT
                  valueFrom:
                    resourceFieldRef:
                      divisor: "1"
                      resource: limits.memory
                image: qiskit-operator:0.2.0
                imagePullPolicy: IfNotPresent
                livenessProbe:
                  httpGet:
                    path: /healthz
                    port: health
                  periodSeconds: 20
                  timeoutSeconds: 5
                name: manager
                ports:
                - containerPort: 8081
                  name: health
                - containerPort: 8443
                  name: https
                readinessProbe:
                  httpGet:
                    path: /readyz
                    port: health
                  periodSeconds: 2
                  timeoutSeconds: 5
                resources:
                  limits:
                    memory: 384Mi
                  requests:
                    cpu: 50m
                    memory: 160Mi
                securityContext:
                  allowPrivilegeEscalation: false
                  capabilities:
                    drop:
                    - ALL
                  readOnlyRootFilesystem: true
                volumeMounts:
                - mountPath: /etc/metrics-tls
                  name: metrics-tls
                  readOnly: true
              securityContext:
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              serviceAccountName: qiskit-operator-controller-manager
              terminationGracePeriodSeconds: 10
              volumes:
              - name: metrics-tls
                secret:
                  optional: true
                  secretName: qiskit-operator-metrics-tls
      permissions:
      - rules:
        - apiGroups:
          - coordination.k8s.io
          resources:
          - leases
          verbs:
          - get
          - create
          - update
        - apiGroups:
          - ""
          resources:
          - events
          verbs:
          - create
          - patch
        - apiGroups:
          - ""
          resources:
          - configmaps
          verbs:
          - get
          - list
          - watch
        - apiGroups:
          - ""
          resources:
          - events
          verbs:
          - list
        - apiGroups:
          - ""
          resources:
          - persistentvolumeclaims
          verbs:
          - create
          - get
          - list
          - patch
          - watch
        - apiGroups:
          - ""
          resources:
          - pods
          verbs:
          - list
          - patch
          - watch
        - apiGroups:
          - ""
          resources:
          - pods/log
          verbs:
          - get
        - apiGroups:
          - ""
          resources:
          - secrets
          verbs:
          - create
          - delete
          - get
          - list
          - patch
          - update
          - watch
        - apiGroups:
          - ""
          resources:
          - services
          verbs:
          - create
          - delete
          - get
          - list
          - patch
          - watch
        - apiGroups:
          - apps
          resources:
          - deployments
          verbs:
          - create
          - delete
          - get
          - list
          - patch
          - watch
        - apiGroups:
          - batch
          resources:
          - jobs
          verbs:
          - create
          - delete
          - get
          - list
          - patch
          - watch
        - apiGroups:
          - events.k8s.io
          resources:
          - events
          verbs:
          - create
          - patch
        - apiGroups:
          - gateway.networking.k8s.io
          resources:
          - gateways
          verbs:
          - get
        - apiGroups:
          - gateway.networking.k8s.io
          resources:
          - httproutes
          verbs:
          - create
          - delete
          - get
          - list
          - patch
          - watch
        - apiGroups:
          - networking.k8s.io
          resources:
          - ingresses
          - networkpolicies
          verbs:
          - create
          - delete
          - get
          - list
          - patch
          - watch
        - apiGroups:
          - qiskit.ibm.com
          resources:
          - qiskitassignments
          verbs:
          - list
          - watch
        - apiGroups:
          - qiskit.ibm.com
          resources:
          - qiskitassignments/status
          - qiskitclassrooms/finalizers
          - qiskitclassrooms/status
          - qiskitplaygrounds/finalizers
          - qiskitplaygrounds/status
          - qiskittransfers/finalizers
          - qiskittransfers/status
          verbs:
          - update
        - apiGroups:
          - qiskit.ibm.com
          resources:
          - qiskitclassrooms
          verbs:
          - get
          - list
          - patch
          - watch
        - apiGroups:
          - qiskit.ibm.com
          resources:
          - qiskitplaygrounds
          verbs:
          - create
          - delete
          - get
          - list
          - patch
          - watch
        - apiGroups:
          - qiskit.ibm.com
          resources:
          - qiskittransfers
          verbs:
          - create
          - delete
          - get
          - list
          - watch
        - apiGroups:
          - rbac.authorization.k8s.io
          resources:
          - rolebindings
          - roles
          verbs:
          - create
          - delete
          - get
          - list
          - patch
          - watch
        - apiGroups:
          - route.openshift.io
          resources:
          - routes
          verbs:
          - create
          - delete
          - get
          - list
          - patch
          - watch
        - apiGroups:
          - route.openshift.io
          resources:
          - routes/custom-host
          verbs:
          - create
          - update
        serviceAccountName: qiskit-operator-controller-manager
    strategy: deployment
  installModes:
  - supported: true
    type: OwnNamespace
  - supported: true
    type: SingleNamespace
  - supported: true
    type: MultiNamespace
  - supported: true
    type: AllNamespaces
  keywords:
  - qiskit
  - quantum
  - jupyter
  - notebook
  - education
  links:
  - name: Source and documentation
    url: https://github.com/qiskit-playground/qiskit-playground-operator
  maturity: alpha
  minKubeVersion: 1.30.0
  provider:
    name: The Qiskit Playground Operator project
    url: https://github.com/qiskit-playground/qiskit-playground-operator
  relatedImages:
  - image: qiskit-operator:0.2.0
    name: manager
  - image: qiskit-notebook:0.2.0
    name: notebook
  - image: qiskit-operator:0.2.0
    name: transfer
  version: 0.2.0
