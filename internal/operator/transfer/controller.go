// Package transfer is the controller of QiskitTransfers. It paces them, runs each as a Job, and clears them away.
package transfer

// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskittransfers,verbs=get;list;watch;create;delete
// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskittransfers/status;qiskittransfers/finalizers,verbs=update
// +kubebuilder:rbac:groups=batch,resources=jobs,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups="",resources=pods/log,verbs=get
// +kubebuilder:rbac:groups="",resources=events,verbs=list
