package plugin

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// specFlags are the common fields of a spec. What is not given stays out of it, so the operator's defaults apply.
type specFlags struct {
	direct                      v1alpha1.PlaygroundSpec
	content                     v1alpha1.Content
	size, cpu, memory, gpu      v1alpha1.Amount
	class, ibmSecret, trustedCA string
	backupSecret                string
	noStorage, isolated, backup bool
	idleTimeout, backupEvery    time.Duration
	env, pullSecrets            []string
}

func (f *specFlags) bind(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.direct.Image, "image", "", "The notebook image (default: the operator's)")
	flags.StringArrayVar(&f.pullSecrets, "image-pull-secret", nil, "A Secret for pulling the image; may be repeated")
	flags.Var(amountFlag{&f.size, true}, "storage", "The size of the PersistentVolumeClaim NAME-home, such as 10Gi (default: the operator's)")
	flags.StringVar(&f.class, "storage-class", "", "The class of that claim")
	flags.StringVar(&f.direct.PVC, "pvc", "", "An existing PersistentVolumeClaim to use as the home")
	flags.BoolVar(&f.noStorage, "no-storage", false, "Make no PersistentVolumeClaim: the files last only as long as the pod")
	flags.BoolVar(&f.backup, "backup", false, "Take a snapshot of the home every day on which it has run")
	flags.Var(durationFlag{&f.backupEvery, false}, "backup-every", "The time between snapshots, such as 6h; implies --backup")
	flags.StringVar(&f.backupSecret, "backup-secret", "", "The Secret of their bucket (default: the class's or the console's store); implies --backup")
	flags.Var(amountFlag{&f.cpu, false}, "cpu", "CPUs to reserve and to limit the notebook to, such as 2 or 500m")
	flags.Var(amountFlag{&f.memory, true}, "memory", "Memory to reserve and to limit the notebook to, such as 4Gi")
	flags.Var(amountFlag{&f.gpu, false}, "gpus", "The number of NVIDIA GPUs")
	flags.Var(durationFlag{&f.idleTimeout, true}, "idle-timeout", "Stop the playground when it has been unused for this long, such as 45m")
	flags.StringVar((*string)(&f.direct.Expose.Host), "host", "", "A host name, for a Route or an Ingress")
	flags.StringVar((*string)(&f.direct.Expose.IngressClassName), "ingress-class", "", "The class of the Ingress")
	flags.StringVar((*string)(&f.direct.Expose.TLSSecret), "tls-secret", "", "The Secret with that host's certificate")
	flags.BoolVar(&f.direct.LoadBalancer, "loadbalancer", false, "Ask for a Service of type LoadBalancer")
	flags.BoolVar(&f.isolated, "network-policy", false, "Isolate the playground from others and from private networks")
	flags.StringVar(&f.direct.Auth.ExistingSecret, "token-secret", "", "Your own Secret with Jupyter's token")
	flags.StringVar(&f.ibmSecret, "ibm-quantum-secret", "", "A Secret with IBM Quantum credentials")
	flags.StringVar(&f.content.Repository, "content", "", "A git repository to merge into the home at each start")
	flags.StringVar(&f.content.Ref, "content-ref", "", "Its branch or tag")
	flags.StringVar(&f.content.Path, "content-path", "", "Its folder in the home")
	flags.StringVar((*string)(&f.content.SecretName), "content-secret", "", "A Secret with its username and password")
	flags.StringVar(&f.trustedCA, "trusted-ca", "", "A ConfigMap of certificates to trust beside the public ones")
	flags.StringArrayVar(&f.env, "env", nil, "An environment variable, as NAME=VALUE; may be repeated")
	for _, flag := range []string{"storage", "storage-class"} {
		command.MarkFlagsMutuallyExclusive(flag, "pvc", "no-storage")
	}
}

func (f *specFlags) spec(given *pflag.FlagSet) (v1alpha1.PlaygroundSpec, error) {
	spec := f.direct
	if !f.noStorage && spec.PVC == "" {
		spec.Storage = &v1alpha1.Storage{Size: f.size}
		if given.Changed("storage-class") {
			spec.Storage.StorageClassName = &f.class
		}
	}
	for name, limit := range map[corev1.ResourceName]v1alpha1.Amount{corev1.ResourceCPU: f.cpu, corev1.ResourceMemory: f.memory, "nvidia.com/gpu": f.gpu} {
		if limit == "" {
			continue
		}
		if spec.Resources.Limits == nil {
			spec.Resources.Limits = map[corev1.ResourceName]v1alpha1.Amount{}
		}
		spec.Resources.Limits[name] = limit
	}
	if f.idleTimeout != 0 {
		spec.IdleTimeout = &metav1.Duration{Duration: f.idleTimeout}
	}
	if f.backup || f.backupEvery != 0 || f.backupSecret != "" {
		spec.Backup = &v1alpha1.Backup{SecretName: v1alpha1.DNSName(f.backupSecret)}
		if f.backupEvery != 0 {
			spec.Backup.Every = &metav1.Duration{Duration: f.backupEvery}
		}
	}
	if f.isolated {
		spec.NetworkPolicy.Enabled = &f.isolated
	}
	if f.ibmSecret != "" {
		spec.IBMQuantum = &v1alpha1.IBMQuantum{SecretName: v1alpha1.DNSName(f.ibmSecret)}
	}
	if f.trustedCA != "" {
		spec.TrustedCA = &v1alpha1.TrustedCA{ConfigMapName: v1alpha1.DNSName(f.trustedCA)}
	}
	if f.content.Repository != "" {
		spec.Content = &f.content
	} else if f.content != (v1alpha1.Content{}) {
		return spec, errors.New("--content-ref, --content-path and --content-secret need --content too")
	}
	for _, name := range f.pullSecrets {
		spec.ImagePullSecrets = append(spec.ImagePullSecrets, corev1.LocalObjectReference{Name: name})
	}
	for _, variable := range f.env {
		name, value, found := strings.Cut(variable, "=")
		if !found || name == "" {
			return spec, fmt.Errorf("--env %q is not of the form NAME=VALUE", variable)
		}
		spec.Env = append(spec.Env, v1alpha1.EnvVar{Name: name, Value: value})
	}
	return spec, nil
}
