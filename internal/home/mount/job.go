package mount

import (
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/placement"
)

const (
	containerName = "transfer"
	// claimPath is not the notebook's home, so that the image's PATH, HOME and
	// library paths lead to none of the user's files.
	claimPath = "/mnt/qiskit-transfer"

	// lease is how long a Job outlives the plugin's last sign of life.
	lease = time.Minute
	// idleProgram needs its handler because process 1 ignores a signal that has none.
	idleProgram = "import signal, sys; signal.signal(signal.SIGTERM, lambda *_: sys.exit()); signal.pause()"
)

// newJob describes a pod that holds a claim and does nothing. It has the image,
// user and placement of the notebook's pod, like, but none of its Secrets or labels.
//
// It is a Job so that the cluster ends and deletes it when its deadline passes.
// And OpenShift then picks its UID as it does the notebook's, not by the rights
// of whoever runs the plugin.
//
// It starts no pod until its parallelism is raised. A suspended Job would do
// that too, but has no deadline, and so would stay if the plugin were killed.
func newJob(claim client.ObjectKey, like corev1.PodSpec, access Access) *batchv1.Job {
	notebook := like.Containers[max(0, slices.IndexFunc(like.Containers, func(c corev1.Container) bool { return c.Name == v1alpha1.NotebookContainer }))]
	labels := map[string]string{v1alpha1.LabelName: v1alpha1.TransferAppName}
	return &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{Namespace: claim.Namespace, GenerateName: v1alpha1.TransferAppName + "-", Labels: labels},
		Spec: batchv1.JobSpec{
			Parallelism:             new(int32(0)),
			Completions:             new(int32(1)),
			ActiveDeadlineSeconds:   new(int64(lease.Seconds())),
			TTLSecondsAfterFinished: new(int32(0)),
			BackoffLimit:            new(int32(0)),
			Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels, Annotations: placement.NoSidecars()}, Spec: corev1.PodSpec{
				RestartPolicy:                 corev1.RestartPolicyNever,
				TerminationGracePeriodSeconds: new(int64(5)),
				AutomountServiceAccountToken:  new(false),
				EnableServiceLinks:            new(false),
				SecurityContext:               like.SecurityContext,
				ImagePullSecrets:              like.ImagePullSecrets,
				NodeSelector:                  like.NodeSelector,
				Tolerations:                   like.Tolerations,
				Affinity:                      like.Affinity,
				PriorityClassName:             like.PriorityClassName,
				RuntimeClassName:              like.RuntimeClassName,
				Containers: []corev1.Container{{
					Name:            containerName,
					Image:           notebook.Image,
					ImagePullPolicy: notebook.ImagePullPolicy,
					// The image's entrypoint would write to the home.
					Command:         []string{"python3", "-I", "-c", idleProgram},
					WorkingDir:      "/",
					SecurityContext: notebook.SecurityContext,
					Resources: corev1.ResourceRequirements{
						Requests: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("100m"), corev1.ResourceMemory: resource.MustParse("128Mi")},
						Limits:   corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("1"), corev1.ResourceMemory: resource.MustParse("512Mi")},
					},
					VolumeMounts: []corev1.VolumeMount{{Name: "home", MountPath: claimPath, ReadOnly: access == ReadOnly}},
				}},
				Volumes: []corev1.Volume{{Name: "home", VolumeSource: corev1.VolumeSource{
					PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claim.Name},
				}}},
			}},
		},
	}
}
