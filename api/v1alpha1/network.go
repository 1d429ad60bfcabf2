package v1alpha1

// Expose gives a playground a host name: on its Route where the cluster has
// Routes, and elsewhere on an Ingress, or on an HTTPRoute if gateway is set.
//
// +kubebuilder:validation:XValidation:rule="!has(self.gateway) || !(has(self.ingressClassName) || has(self.tlsSecret))",message="ingressClassName and tlsSecret are for an Ingress; with gateway, TLS is set on the Gateway"
type Expose struct {
	// Host is the playground's host name, such as kim.lab.example.edu, with no scheme or port.
	// +optional
	Host DNSName `json:"host,omitempty"`
	// IngressClassName is the class of the Ingress. Leave it out for the cluster's default.
	// +optional
	IngressClassName DNSName `json:"ingressClassName,omitempty"`
	// TLSSecret names the Secret that holds the Ingress's certificate.
	// +optional
	TLSSecret DNSName `json:"tlsSecret,omitempty"`
	// Annotations go on the Route, Ingress or HTTPRoute, and replace defaults of the same key.
	// +optional
	Annotations map[string]string `json:"annotations,omitempty"`
	// Gateway is the Gateway that an HTTPRoute attaches to.
	// +optional
	Gateway *Gateway `json:"gateway,omitempty"`
}

// Gateway names a Gateway of the Gateway API.
type Gateway struct {
	// Name is the Gateway's name.
	Name DNSName `json:"name"`
	// Namespace is the Gateway's namespace. The default is the playground's.
	// +optional
	Namespace DNSName `json:"namespace,omitempty"`
}

// DNSName is a name made of lower-case DNS labels.
//
// +kubebuilder:validation:MaxLength=253
// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$`
type DNSName string

// NetworkPolicy isolates a playground.
type NetworkPolicy struct {
	// Enabled lets in only Jupyter's port, and not from other playgrounds, and
	// lets out only DNS, public addresses and allowEgressTo.
	// +optional
	Enabled *bool `json:"enabled,omitempty"`
	// AllowEgressTo lists private networks that the notebook may reach as well, such as 10.20.0.0/16.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:items:MaxLength=49
	// +kubebuilder:validation:items:Format=cidr
	// +optional
	AllowEgressTo []string `json:"allowEgressTo,omitempty"`
}
