package v1alpha1

// MaxWorkers is the largest size that a playground can ask for.
const MaxWorkers = 1000

// Facts about a playground's Dask cluster.
const (
	// ComponentScheduler and ComponentWorker are values of LabelComponent.
	ComponentScheduler = "scheduler"
	ComponentWorker    = "worker"
	// SchedulerActivityPort is where the scheduler says, over mutual TLS, whether it has work, and for how many workers.
	SchedulerActivityPort = 8788
	// DaskServerName is the name in the certificate that all of a Dask cluster shares.
	DaskServerName = "dask"
)

// Workers is a Dask cluster for one playground.
// +kubebuilder:validation:XValidation:rule="!has(self.max) || self.size <= self.max",message="size is above max; raise max too, or remove it to have a fixed number of workers"
type Workers struct {
	// Size is the number of workers, or with max the least number. Changing it never restarts the notebook.
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=1000
	Size int32 `json:"size"`
	// Max has the number of workers follow the load, from size up to this.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=1000
	// +optional
	Max int32 `json:"max,omitempty"`
	// Resources are each worker's requests and limits, with the same defaults as the notebook's.
	// +optional
	Resources Resources `json:"resources,omitzero"`
}

// FollowLoad reports whether there are workers whose number the operator chooses.
func (w *Workers) FollowLoad() bool { return w != nil && w.Max > 0 }

// WorkersStatus is what the operator observed of the workers.
type WorkersStatus struct {
	// Ready is the number of workers that are ready.
	Ready int32 `json:"ready"`
	// Nodes are the names of the workers' pods.
	// +listType=atomic
	// +optional
	Nodes []string `json:"nodes,omitempty"`
}

// SchedulerName names the scheduler's Deployment and Service.
func (p *QiskitPlayground) SchedulerName() string { return p.Name + "-scheduler" }

// WorkersName names the workers' Deployment.
func (p *QiskitPlayground) WorkersName() string { return p.Name + "-workers" }

// DaskConfigName names the Secret that holds Dask's configuration.
func (p *QiskitPlayground) DaskConfigName() string { return p.Name + "-dask" }

// DaskCredentialsName names the Secret that holds the Dask cluster's certificate and key.
func (p *QiskitPlayground) DaskCredentialsName() string { return p.Name + "-dask-tls" }
