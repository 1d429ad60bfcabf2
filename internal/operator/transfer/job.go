package transfer

import (
	"crypto/sha256"
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/placement"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

const (
	containerName = "transfer"
	// deadline ends a Job that would otherwise keep its place for ever.
	deadline = 12 * time.Hour

	// annotationTransfer, on a Job, has its transfer's NAMESPACE/NAME. An owner reference could not reach from a gateway's namespace.
	annotationTransfer = "qiskit.ibm.com/transfer"
	// annotationLane has the part of its lane that follows the Job's own namespace, and annotationNode the node that it is tied to.
	annotationLane = "qiskit.ibm.com/lane"
	annotationNode = "qiskit.ibm.com/node"

	componentCopy    = "copy"
	componentGateway = "gateway"
)

// jobName is new each time that a transfer leaves the queue, so that nothing of an earlier attempt is taken for this one's.
func jobName(transfer *v1alpha1.QiskitTransfer) string {
	return v1alpha1.TransferAppName + "-" + attemptID(transfer)
}

func attemptID(transfer *v1alpha1.QiskitTransfer) string {
	return fmt.Sprintf("%.6x", sha256.Sum256(fmt.Append(nil, transfer.UID, transfer.Status.StartedAt.UTC(), transfer.Status.Interruptions)))
}

func gatewayName(transfer *v1alpha1.QiskitTransfer) string { return jobName(transfer) + "-gateway" }

// laneOf cannot name another namespace's claim, whoever has made the Job.
func laneOf(job *batchv1.Job) string {
	if name := job.Annotations[annotationLane]; name != "" {
		return job.Namespace + "/" + name
	}
	return ""
}

func podLabels(transfer *v1alpha1.QiskitTransfer, component string) map[string]string {
	return map[string]string{v1alpha1.LabelName: v1alpha1.TransferAppName, v1alpha1.LabelComponent: component, v1alpha1.LabelTransfer: string(transfer.UID)}
}

// newJob is suspended, so that its pod comes only after its network policy. It runs beside the Secret that it is given.
func (p *plan) newJob(name, component string, work task.Task, secret client.ObjectKey, like model) *batchv1.Job {
	pod, notebook := like.pod, like.pod.Containers[0]
	pod.RestartPolicy, pod.TerminationGracePeriodSeconds, pod.Hostname = corev1.RestartPolicyNever, new(int64(10)), p.hostname
	pod.InitContainers, pod.Volumes = nil, nil
	pod.Containers = []corev1.Container{{
		Name: containerName, Image: p.settings.Image, Command: []string{"/qiskit-transfer"}, SecurityContext: notebook.SecurityContext,
		EnvFrom:   []corev1.EnvFromSource{{Prefix: task.SecretPrefix, SecretRef: &corev1.SecretEnvSource{LocalObjectReference: corev1.LocalObjectReference{Name: secret.Name}}}},
		Env:       []corev1.EnvVar{{Name: task.Variable, Value: work.Encode()}},
		Resources: *p.settings.Resources.DeepCopy(),
	}}
	container := &pod.Containers[0]
	container.SecurityContext.ReadOnlyRootFilesystem = new(true)
	if limit := container.Resources.Limits.Memory().Value(); limit > 0 {
		// restic's collector then works harder before the kernel would kill it.
		container.Env = append(container.Env, corev1.EnvVar{Name: "GOMEMLIMIT", Value: fmt.Sprint(limit / 3 * 2)})
	}
	if work.Gateway == "" {
		container.Env = append(container.Env, proxyVariables(notebook.Env, func(variable corev1.EnvVar) string { return variable.Name })...)
	}
	addVolume(&pod, corev1.VolumeMount{Name: "tmp", MountPath: "/tmp"}, corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}})

	labels := podLabels(p.transfer, component)
	for key, value := range like.labels {
		labels[key] = string(value)
	}
	return &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: secret.Namespace, Name: name, Labels: podLabels(p.transfer, component),
			Annotations: map[string]string{annotationTransfer: client.ObjectKeyFromObject(p.transfer).String()},
		},
		Spec: batchv1.JobSpec{
			Suspend: new(true), BackoffLimit: new(int32(0)), ActiveDeadlineSeconds: new(int64(deadline.Seconds())),
			Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels, Annotations: placement.NoSidecars()}, Spec: pod},
		},
	}
}

// copyJob does the transfer's work. It has the store's keys, unless it is given a gateway's address or a ticket, or needs no store.
func (p *plan) copyJob(gateway string, like model) *batchv1.Job {
	work, secret := p.task, client.ObjectKey{Namespace: p.transfer.Namespace, Name: jobName(p.transfer)}
	if work.Gateway = gateway; gateway == "" && p.place == "" && p.store != nil {
		secret = client.ObjectKeyFromObject(p.store)
	}
	job := p.newJob(jobName(p.transfer), componentCopy, work, secret, like)
	pod := &job.Spec.Template.Spec
	if p.lane != "" {
		job.Annotations[annotationLane] = p.lane[len(p.transfer.Namespace)+1:]
	}
	if p.mounts {
		addVolume(pod, corev1.VolumeMount{Name: "home", MountPath: v1alpha1.HomePath, ReadOnly: !work.Spec.WritesHome()},
			corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: p.claim.Name}})
	}
	if p.node != "" {
		job.Annotations[annotationNode], pod.Affinity, pod.NodeSelector = p.node, placement.OnNode(p.node), nil
	}
	if action := work.Spec.Manifest; action != nil {
		// As optional, its absence is reported at once, and not as a pod that never starts.
		addVolume(pod, corev1.VolumeMount{Name: "manifest", MountPath: task.ManifestPath, ReadOnly: true},
			corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: string(action.SecretName), Optional: new(true)}})
	}
	if p.work != nil {
		addVolume(pod, corev1.VolumeMount{Name: "work", MountPath: task.ManifestPath, ReadOnly: true}, corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: job.Name}})
	}
	if p.content != nil {
		p.addContent(pod)
	}
	return job
}

// gatewayJob has the store's keys and no home. It is ready once it serves.
func (p *plan) gatewayJob(like model) *batchv1.Job {
	work := p.task
	work.IsGateway = true
	job := p.newJob(gatewayName(p.transfer), componentGateway, work, client.ObjectKeyFromObject(p.store), like)
	job.Spec.Template.Spec.Containers[0].ReadinessProbe = &corev1.Probe{
		ProbeHandler: corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{Port: intstr.FromInt32(task.GatewayPort)}}, PeriodSeconds: 1,
	}
	return job
}

// gatewayCredentials open the gateway, and the one repository behind it.
func (p *plan) gatewayCredentials() *corev1.Secret {
	password := v1alpha1.StoreValue(p.store.Data, v1alpha1.StorePasswordKey)
	return &corev1.Secret{StringData: map[string]string{task.TokenKey: p.task.GatewayToken(password), v1alpha1.StorePasswordKey: p.task.HomePassword(password)}}
}

func addVolume(pod *corev1.PodSpec, mount corev1.VolumeMount, source corev1.VolumeSource) {
	pod.Volumes = append(pod.Volumes, corev1.Volume{Name: mount.Name, VolumeSource: source})
	pod.Containers[0].VolumeMounts = append(pod.Containers[0].VolumeMounts, mount)
}
