package v1alpha1

import (
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// Labels on a playground's objects.
const (
	// LabelName has the value AppName on everything that the chart renders.
	LabelName = "app.kubernetes.io/name"
	// LabelInstance holds the playground's name on everything that the chart renders.
	LabelInstance = "app.kubernetes.io/instance"
	// LabelComponent tells the notebook from a playground's other pods.
	LabelComponent = "app.kubernetes.io/component"
	// LabelPlayground holds the playground's name on what the operator itself
	// wrote, which tells those objects from a plain Helm release's.
	LabelPlayground = "qiskit.ibm.com/playground"

	// LabelCutOff is on no pod. A Service whose selector has it leads nowhere.
	LabelCutOff = "qiskit.ibm.com/cut-off"

	// AppName is the value of LabelName.
	AppName = "qiskit-playground"
	// ConsoleAppName is its value on a console's pods, and on the ConfigMap that a console has in each namespace that it serves.
	ConsoleAppName = "qiskit-console"
	// ComponentNotebook is the value of LabelComponent for JupyterLab.
	ComponentNotebook = "notebook"
)

// Annotations that users put on a playground.
const (
	// AnnotationStopped stops the playground until it is removed. Its value says why.
	AnnotationStopped = "qiskit.ibm.com/stopped"
	// StoppedIdle, StoppedByStaff and StoppedNew are values of AnnotationStopped. The last is for a playground that waits for its first visit.
	StoppedNew     = "new"
	StoppedIdle    = "idle"
	StoppedByStaff = "staff"
	// AnnotationRestart replaces the pod whenever it gets a new value.
	AnnotationRestart = "qiskit.ibm.com/restart"
	// AnnotationWaiting, whenever it gets a new value, says that a person is waiting for the playground, which puts it ahead of bulk work.
	AnnotationWaiting = "qiskit.ibm.com/waiting-since"
	// AnnotationDiscardFiles, when "true", allows replacing a pod whose home is not on a claim, or is on one that was deleted.
	// When it is a pod's UID, it allows that for this pod only.
	AnnotationDiscardFiles = "qiskit.ibm.com/discard-files"
)

// NewRestartMark returns a value that AnnotationRestart or AnnotationWaiting has not had yet.
func NewRestartMark() string { return time.Now().UTC().Format(time.RFC3339Nano) }

// Facts about the notebook's pod.
const (
	// NotebookContainer is the name of JupyterLab's container.
	NotebookContainer = "qiskit"
	// TrustedCAContainer, ContentFetchContainer and ContentContainer are its init containers, in their order.
	TrustedCAContainer    = "trusted-ca"
	ContentFetchContainer = "content-fetch"
	ContentContainer      = "content"
	// NotebookPort is the port on which JupyterLab listens.
	NotebookPort = 8888
	// HomePath is where the notebooks' volume is mounted.
	HomePath = "/home/jovyan"
	// TokenKey is the key of the token in its Secret.
	TokenKey = "token"
	// MaxNameLength is the longest name of a playground, which is Helm's limit for a release.
	MaxNameLength = 53
)

// DeploymentName names the notebook's Deployment.
func (p *QiskitPlayground) DeploymentName() string { return p.Name + "-deployment" }

// ServiceName names the notebook's Service.
func (p *QiskitPlayground) ServiceName() string { return p.Name + "-service" }

// ServiceURL is the notebook's address inside the cluster.
func (p *QiskitPlayground) ServiceURL() string {
	return "http://" + p.ServiceName() + "." + p.Namespace + ".svc"
}

// PublicURL is empty if the playground has no address outside the cluster.
func (p *QiskitPlayground) PublicURL() string {
	if p.Status.URL == p.ServiceURL() {
		return ""
	}
	return p.Status.URL
}

// RouteName names the notebook's OpenShift Route or HTTPRoute.
func (p *QiskitPlayground) RouteName() string { return p.Name + "-route" }

// RouterAccessName names the Role and RoleBinding that let OpenShift's router read the Route's certificate.
func (p *QiskitPlayground) RouterAccessName() string { return p.Name + "-router" }

// IngressName names the notebook's Ingress.
func (p *QiskitPlayground) IngressName() string { return p.Name + "-ingress" }

// NetworkPolicyName names the playground's NetworkPolicy.
func (p *QiskitPlayground) NetworkPolicyName() string { return p.Name + "-network" }

// HomeClaimName names the claim that spec.storage has made.
func (p *QiskitPlayground) HomeClaimName() string { return p.Name + "-home" }

// GeneratedTokenName names the Secret of a generated token.
func (p *QiskitPlayground) GeneratedTokenName() string { return p.Name + "-token" }

// ClaimName names the claim that holds the notebooks. It is empty if there is none.
func (p *QiskitPlayground) ClaimName() string {
	if p.Spec.Storage != nil {
		return p.HomeClaimName()
	}
	return p.Spec.PVC
}

// TokenSecretName names the Secret that holds the token. It is empty if authentication is off.
func (p *QiskitPlayground) TokenSecretName() string {
	switch {
	case p.Spec.Auth.Disabled:
		return ""
	case p.Spec.Auth.ExistingSecret != "":
		return p.Spec.Auth.ExistingSecret
	default:
		return p.GeneratedTokenName()
	}
}

// ObjectLabels are the labels by which the playground's objects and pods are found.
func (p *QiskitPlayground) ObjectLabels() map[string]string {
	return map[string]string{LabelName: AppName, LabelInstance: p.Name}
}

// PodSelector selects the notebook's pod and no other.
func (p *QiskitPlayground) PodSelector() map[string]string {
	return map[string]string{"app": "qiskit", "playground": p.Name}
}

// DiscardsFiles reports whether the user has agreed to lose files that are not on a claim.
func (p *QiskitPlayground) DiscardsFiles() bool {
	return p.Annotations[AnnotationDiscardFiles] == "true"
}

// DiscardsFilesOf reports whether the user has agreed to lose the files of this pod, or of any.
func (p *QiskitPlayground) DiscardsFilesOf(pod types.UID) bool {
	return p.DiscardsFiles() || pod != "" && p.Annotations[AnnotationDiscardFiles] == string(pod)
}

// WantsStop reports whether the playground is suspended or annotated as stopped.
func (p *QiskitPlayground) WantsStop() bool {
	_, stopped := p.Annotations[AnnotationStopped]
	return stopped || p.Spec.Suspend
}
