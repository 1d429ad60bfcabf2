package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// QiskitPlayground gives one person JupyterLab with Qiskit.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:subresource:scale:specpath=.spec.workers.size,statuspath=.status.workers.ready
// +kubebuilder:resource:shortName=qp,categories=qiskit
// +kubebuilder:printcolumn:name="Phase",type=string,JSONPath=`.status.phase`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="URL",type=string,JSONPath=`.status.url`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Update",type=string,JSONPath=`.status.conditions[?(@.type=="UpdatePending")].reason`,priority=1
// +kubebuilder:printcolumn:name="Workers",type=integer,JSONPath=`.status.workers.ready`,priority=1
// +kubebuilder:printcolumn:name="Claim",type=string,JSONPath=`.status.claimName`,priority=1
// +kubebuilder:printcolumn:name="Image",type=string,JSONPath=`.status.image`,priority=1
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Degraded",type=string,JSONPath=`.status.conditions[?(@.type=="Degraded")].reason`,priority=1
// +kubebuilder:validation:XValidation:rule="oldSelf.hasValue() || (size(self.metadata.name) <= 53 && self.metadata.name.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$'))",optionalOldSelf=true,message="choose a name of at most 53 lower-case letters, digits and hyphens that starts with a letter"
type QiskitPlayground struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec is the playground that you want. It is also a valid values file for the chart.
	// +kubebuilder:default={}
	// +kubebuilder:validation:XValidation:rule="!(has(self.suspend) && self.suspend || has(self.idleTimeout)) || has(self.storage) || has(self.pvc) && size(self.pvc) > 0",message="set storage or pvc too: suspend and idleTimeout stop the pod, which would erase notebooks that are not on a claim. If the playground is running, back up its files first, with kubectl qiskit backup: a new home replaces the pod, and starts empty"
	// +kubebuilder:validation:XValidation:rule="!has(self.expose) || has(self.expose.host) || !(has(self.expose.ingressClassName) || has(self.expose.tlsSecret) || has(self.expose.gateway))",message="set host too: an Ingress or HTTPRoute needs one",fieldPath=".expose"
	// +kubebuilder:validation:XValidation:rule="!has(self.expose) || !has(self.expose.console) || has(self.expose.host)",message="set host too: the console tells playgrounds apart by their hosts",fieldPath=".expose"
	// +kubebuilder:validation:XValidation:rule="!has(self.backup) || has(self.storage) || has(self.pvc) && size(self.pvc) > 0",message="set storage or pvc too: only a home on a claim can be backed up. If the playground is running, save its files first, with kubectl qiskit backup: a new home replaces the pod, and starts empty"
	// +optional
	Spec PlaygroundSpec `json:"spec"`
	// Status is what the operator observed.
	// +optional
	Status PlaygroundStatus `json:"status,omitzero"`
}

// QiskitPlaygroundList is a list of playgrounds.
//
// +kubebuilder:object:root=true
type QiskitPlaygroundList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []QiskitPlayground `json:"items"`
}

// PlaygroundSpec describes a playground.
//
// +kubebuilder:validation:XValidation:rule="!(has(self.pvc) && size(self.pvc) > 0 && has(self.storage))",message="set either pvc, to use a claim that exists, or storage, to have one made, not both"
type PlaygroundSpec struct {
	// Image is the notebook image. It is required unless the operator has a default.
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:Pattern=`^\S*$`
	// +optional
	Image string `json:"image,omitempty"`

	// ImagePullPolicy says when the image is pulled. The default is IfNotPresent.
	// +kubebuilder:validation:Enum=Always;IfNotPresent;Never
	// +optional
	ImagePullPolicy corev1.PullPolicy `json:"imagePullPolicy,omitempty"`

	// PVC names an existing PersistentVolumeClaim to mount as the home. It is never resized or deleted.
	// With neither pvc nor storage, the notebooks last only as long as the pod.
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^([a-z0-9]([-.a-z0-9]*[a-z0-9])?)?$`
	// +optional
	PVC string `json:"pvc,omitempty"`

	// LoadBalancer asks for a Service of type LoadBalancer. It is ignored where Routes exist.
	// +optional
	LoadBalancer bool `json:"loadbalancer,omitempty"`

	// Resources are the notebook's requests and limits. CPU and memory each get
	// defaults if they have neither a request nor a limit.
	// +optional
	Resources Resources `json:"resources,omitzero"`

	// Storage has the PersistentVolumeClaim NAME-home made for the notebooks. The claim outlives the playground.
	// Setting it on a running playground copies no files: back them up first.
	// +optional
	Storage *Storage `json:"storage,omitempty"`

	// Auth says where Jupyter's token comes from. By default one is generated, in the Secret NAME-token.
	// +optional
	Auth Auth `json:"auth,omitzero"`

	// Expose gives the playground a host name, on a Route, an Ingress or an HTTPRoute.
	// +optional
	Expose Expose `json:"expose,omitzero"`

	// NetworkPolicy isolates the playground from other playgrounds and from private networks.
	// +optional
	NetworkPolicy NetworkPolicy `json:"networkPolicy,omitzero"`

	// IBMQuantum gives the notebook an IBM Quantum account.
	// +optional
	IBMQuantum *IBMQuantum `json:"ibmQuantum,omitempty"`

	// Content is a git repository that is merged into the home at each start.
	// +optional
	Content *Content `json:"content,omitempty"`

	// Suspend stops the playground until it is unset. The files, token and address stay.
	// +optional
	Suspend bool `json:"suspend,omitempty"`

	// IdleTimeout stops the playground when it has been unused for this long, such as 45m or 2h.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="self.matches('^([0-9]{1,5}([.][0-9]+)?[hms])+$') && duration(self) >= duration('10s')",message="write at least 10s in hours, minutes and seconds, like 45m or 24h; leave the field out for no timeout"
	// +optional
	IdleTimeout *metav1.Duration `json:"idleTimeout,omitempty"`

	// Backup takes snapshots of the home on a schedule, into a bucket.
	// +optional
	Backup *Backup `json:"backup,omitempty"`

	// Workers gives the playground a Dask scheduler and workers of its own.
	// +optional
	Workers *Workers `json:"workers,omitempty"`

	// Env adds environment variables, as in a pod.
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=200
	// +optional
	Env []EnvVar `json:"env,omitempty"`

	// ImagePullSecrets name the credentials for pulling the image, as in a pod.
	// +listType=atomic
	// +optional
	ImagePullSecrets []corev1.LocalObjectReference `json:"imagePullSecrets,omitempty"`

	// NodeSelector limits the nodes that may run the playground, as in a pod.
	// +optional
	NodeSelector map[string]string `json:"nodeSelector,omitempty"`

	// Tolerations let the playground run on tainted nodes, as in a pod.
	// +listType=atomic
	// +optional
	Tolerations []corev1.Toleration `json:"tolerations,omitempty"`

	// Affinity draws the playground's pods to some nodes, or keeps them from others, as in a pod.
	// +optional
	Affinity *corev1.Affinity `json:"affinity,omitempty"`

	// PriorityClassName is the priority class of the playground's pods.
	// +optional
	PriorityClassName DNSName `json:"priorityClassName,omitempty"`

	// RuntimeClassName is the runtime class of the playground's pods, such as a sandbox.
	// +optional
	RuntimeClassName DNSName `json:"runtimeClassName,omitempty"`

	// PodLabels go on the playground's pods, to account for their cost for instance.
	// +kubebuilder:validation:MaxProperties=64
	// +kubebuilder:validation:XValidation:rule="self.all(key, key.matches('^([a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?/)?[A-Za-z0-9]([-_.A-Za-z0-9]{0,61}[A-Za-z0-9])?$'))",message="write each key like cost-centre or example.edu/team"
	// +kubebuilder:validation:XValidation:rule="self.all(key, !key.matches('^(app|playground|pod-template-hash|app[.]kubernetes[.]io/(name|instance|component|managed-by)|qiskit[.]ibm[.]com/.*)$'))",message="the playground's pods are found by app, playground, pod-template-hash, qiskit.ibm.com/* and app.kubernetes.io/name, instance, component and managed-by; choose another label"
	// +optional
	PodLabels map[string]LabelValue `json:"podLabels,omitempty"`

	// PodAnnotations go on the playground's pods, and replace defaults of the same key.
	// +kubebuilder:validation:MaxProperties=64
	// +kubebuilder:validation:XValidation:rule="self.all(key, key.matches('^([a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?/)?[A-Za-z0-9]([-_.A-Za-z0-9]{0,61}[A-Za-z0-9])?$'))",message="write each key like owner or example.edu/team"
	// +kubebuilder:validation:XValidation:rule="self.all(key, !key.startsWith('qiskit.ibm.com/'))",message="the annotations qiskit.ibm.com/* are the operator's; choose another"
	// +kubebuilder:validation:XValidation:rule="self.all(key, !key.matches('security[.](alpha|beta)[.]kubernetes[.]io/|^(.*[.])?(cni[.]cncf[.]io|multus-cni[.]io|cni[.]projectcalico[.]org|ovn[.]org|ovn[.]kubernetes[.]io|crio[.]io)/|^openshift[.]io/(required-)?scc$|^(io[.]kubernetes[.]cri|io[.]katacontainers[.]|dev[.]gvisor[.])'))",message="remove the annotation that changes the pod's confinement or networks (AppArmor, seccomp, an SCC, the container runtime, Multus, Calico or OVN)"
	// +optional
	PodAnnotations map[string]string `json:"podAnnotations,omitempty"`

	// Mounts are more volumes, such as a dataset, for the notebook and its workers. They are read-only unless writable is set.
	// +listType=map
	// +listMapKey=path
	// +kubebuilder:validation:MaxItems=32
	// +optional
	Mounts []Mount `json:"mounts,omitempty"`

	// TrustedCA names certificates that git, pip, requests and curl trust beside the public ones, in every container.
	// +optional
	TrustedCA *TrustedCA `json:"trustedCA,omitempty"`
}

// Storage describes the PersistentVolumeClaim that is made for a playground.
type Storage struct {
	// Size is the size of the PersistentVolumeClaim. It can grow but not shrink. The default is 5Gi.
	// +optional
	Size Amount `json:"size,omitempty"`

	// StorageClassName is the class of a new PersistentVolumeClaim. Leave it out for the default
	// class; an empty string asks for a volume that has no class.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	StorageClassName *string `json:"storageClassName,omitempty"`
}

// Auth says how Jupyter authenticates its user.
//
// +kubebuilder:validation:XValidation:rule="!(has(self.disabled) && self.disabled && has(self.existingSecret) && size(self.existingSecret) > 0)",message="set either existingSecret or disabled, not both"
type Auth struct {
	// ExistingSecret names a Secret that holds the token under the key "token".
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^([a-z0-9]([-.a-z0-9]*[a-z0-9])?)?$`
	// +optional
	ExistingSecret string `json:"existingSecret,omitempty"`

	// Disabled turns authentication off: whoever can reach the playground can run code in it.
	// +optional
	Disabled bool `json:"disabled,omitempty"`
}

// IBMQuantum names the credentials of an IBM Quantum account.
type IBMQuantum struct {
	// SecretName names a Secret whose keys token, instance and channel become
	// QISKIT_IBM_TOKEN, QISKIT_IBM_INSTANCE and QISKIT_IBM_CHANNEL. Only token is required.
	SecretName DNSName `json:"secretName"`
}

// Content is a git repository of course material. The user's own edits always win.
type Content struct {
	// Repository is an https://, http:// or git:// address.
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:Pattern=`^(https?|git)://[^\s$/]+/([^\s$]*/)?[^\s$/.][^\s$/]*/?$`
	Repository string `json:"repository"`

	// Ref is a branch or a tag. The default is the repository's default branch.
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:Pattern=`^[^\s$:+-][^\s$:]*$`
	// +optional
	Ref string `json:"ref,omitempty"`

	// Path is a folder inside the home. The default is the repository's name.
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:Pattern=`^[^/.$\n][^/$\n]*(/[^/.$\n][^/$\n]*)*$`
	// +optional
	Path string `json:"path,omitempty"`

	// SecretName names a Secret with the keys username and password, for a private repository. The notebook never gets them.
	// +optional
	SecretName DNSName `json:"secretName,omitempty"`
}
